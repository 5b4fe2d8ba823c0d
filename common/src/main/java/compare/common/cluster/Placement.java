package compare.common.cluster;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Tells an engine's JVM that its jobs go to a cluster. A JVM without one is local, whatever its environment holds.
 *
 * @param folder the URI of the run's scratch folder on the cluster
 * @param tag marks this engine's YARN applications, so that they can be found and killed
 * @param master {@link #YARN}, or the URL of a standalone Spark master
 */
public record Placement(String folder, String tag, String master) {
    public static final String YARN = "yarn";
    /** The environment variable that names the folder of the cluster's configuration. */
    public static final String CONFIGURATION = "HADOOP_CONF_DIR";

    private static final String FOLDER = "compare.cluster.folder";
    private static final String TAG = "compare.cluster.tag";
    private static final String MASTER = "compare.cluster.master";

    public static Optional<Placement> ofThisJvm() {
        String folder = System.getProperty(FOLDER);
        return folder == null
                ? Optional.empty()
                : Optional.of(new Placement(folder, System.getProperty(TAG), System.getProperty(MASTER)));
    }

    /** The JVM options that {@link #ofThisJvm} reads. */
    public List<String> flags() {
        return List.of("-D" + FOLDER + "=" + folder, "-D" + TAG + "=" + tag, "-D" + MASTER + "=" + master);
    }

    /** The job's own comma-separated tags, and this one. */
    public String tagsWith(String own) {
        return own.isBlank() ? tag : own + "," + tag;
    }

    /** The jars of this JVM whose names match, for the nodes that lack them. */
    public static List<Path> jars(String namePattern) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(entry -> String.valueOf(entry.getFileName()).matches("(" + namePattern + ")\\.jar"))
                .map(Path::toAbsolutePath)
                .toList();
    }
}
