/** Runs several drivers in one JVM, each into a folder of its own name. */
public class ManyDrivers {
    public static void main(String[] drivers) throws Exception {
        for (String driver : drivers) {
            String[] paths = {driver.endsWith("SecondarySort") ? "pairs" : "in", driver};
            Class.forName(driver).getMethod("main", String[].class).invoke(null, (Object) paths);
        }
    }
}
