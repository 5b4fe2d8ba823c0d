package compare.spark.command;

import java.util.regex.Pattern;

/** The failures that come from running a job on the wrong Spark, and how to mend them. */
final class Remedies {
    private static final Pattern OTHER_SCALA = Pattern.compile(
            "(NoSuchMethodError|NoClassDefFoundError|ClassNotFoundException|AbstractMethodError).*\\bscala[./]");

    private Remedies() {}

    static String after(String cause) {
        if (OTHER_SCALA.matcher(cause).find()) {
            return cause + """

                    The job was built for another version of Scala than this Spark's. Spark 4, which compare brings, needs \
                    Scala 2.13; most Spark 3 jobs use Scala 2.12. Name a Spark 3 installation or a folder of its jars with \
                    --spark-home, or rebuild the job for Scala 2.13.""";
        }
        if (cause.contains("getSubject is")) {
            return cause + "\nThis Spark is too old for this Java. Set JAVA_HOME to a JDK 17.";
        }
        return cause;
    }
}
