package compare.mapreduce.local;

import compare.mapreduce.probe.HiddenField;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.util.ConfigUtil;
import org.apache.hadoop.metrics2.MetricsSystem;
import org.apache.hadoop.metrics2.impl.MetricsSystemImpl;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.hadoop.security.UserGroupInformation;

/** Sets up this JVM as a Hadoop that reaches no cluster and keeps its working files in one folder. */
public final class LocalHadoop {
    private static final String SETTINGS = "compare/local-site.xml";
    private static final String SCRATCH = "compare.hadoop.scratch";

    private static final Configuration LOCAL = new Configuration(false);

    private LocalHadoop() {}

    /** Call it once, before any other use of Hadoop. */
    public static void install(Path scratch) throws IOException {
        // Hadoop splits its local folders at commas, and loses a map's output in one whose name a URI must escape.
        // The way from the working folder, which is itself in scratch, leaves such names out.
        Path folder = scratch.toRealPath();
        boolean plain = folder.toString().matches("[\\w/.-]+");
        System.setProperty(SCRATCH, (plain ? folder : Path.of("").toRealPath().relativize(folder)).toString());
        LOCAL.addResource(SETTINGS);
        // Later resources win, so Hadoop's own must be known first.
        ConfigUtil.loadResources();
        Configuration.addDefaultResource(SETTINGS);
        // Nothing reads Hadoop's metrics here, and starting them would start JMX.
        DefaultMetricsSystem.setInstance(new MetricsSystemImpl() {
            @Override
            public synchronized MetricsSystem init(String prefix) {
                return this;
            }
        });
        UserGroupInformation.setConfiguration(LOCAL);
        UserGroupInformation.setLoginUser(UserGroupInformation.createRemoteUser(System.getProperty("user.name")));
        // Skips the search for file systems, which loads the HDFS client and would offer it to a bare configuration.
        new HiddenField(FileSystem.class, "FILE_SYSTEMS_LOADED").set(null, true);
        new HiddenField(FileSystem.class, "SERVICE_FILE_SYSTEMS")
                .<Map<String, Class<?>>>get(null)
                .putAll(Map.of("file", LocalFiles.class, "hdfs", Disk.class));
    }

    /** Undoes whatever a driver set that would take its job elsewhere. */
    static void keepLocal(Configuration job) {
        LOCAL.forEach(setting -> job.set(setting.getKey(), setting.getValue()));
    }
}
