package compare.spark.session;

import compare.common.cluster.Placement;
import compare.spark.cluster.ClusterSite;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.spark.SparkConf;

/** Where this JVM's Spark runs: on this machine, unless the tool placed it on a cluster. */
public interface Site {
    /** To be called before any other class of Spark's loads. */
    static Site enter() {
        Optional<Placement> placement = Placement.ofThisJvm();
        if (placement.isPresent()) {
            return new ClusterSite(placement.get());
        }
        LocalSettings.useLoopback();
        return new Site() {
            @Override
            public Map<String, String> settings() {
                return LocalSettings.base();
            }

            @Override
            public String master(String asked) {
                return LocalSettings.local(asked);
            }

            @Override
            public List<String> jars() {
                return List.of();
            }

            @Override
            public void confine(SparkConf conf) {
                conf.setMaster(master(conf.get(LocalSettings.MASTER)));
            }
        };
    }

    /** The settings to start from, in a map that the caller may change. */
    Map<String, String> settings();

    /** The master to use in place of the one that a job asks for. */
    String master(String asked);

    /** The tool's jars that the executors lack. */
    List<String> jars();

    /** Has the last word on the settings, so that the application stays at this site. */
    void confine(SparkConf conf);
}
