package compare.spark.session;

import compare.common.cluster.Placement;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** The one place where the session of the built-in runs is made. It is kept for as long as runs ask for the same settings. */
public final class Sessions {
    private static final long ROOMY_HEAP_BYTES = 1000L << 20;
    private static final String TERABYTE = String.valueOf(1L << 40);

    private @Nullable SparkSession session;
    private Map<String, String> sessionSettings = Map.of();

    public SparkSession open(Map<String, String> settings, boolean failTask) {
        // The saboteur fails one attempt in a session's life.
        Map<String, String> wanted = new HashMap<>(settings);
        if (failTask) {
            wanted.put("spark.plugins.defaultList", TaskSaboteur.class.getName());
            wanted.put(
                    LocalSettings.MASTER,
                    LocalSettings.retrying(settings.getOrDefault(LocalSettings.MASTER, LocalSettings.ALL_CORES)));
        }
        if (session == null
                || failTask
                || !wanted.equals(sessionSettings)
                || session.sparkContext().isStopped()) {
            if (session != null) {
                session.stop();
            }
            session = create(wanted);
            sessionSettings = wanted;
        }
        return session;
    }

    private static SparkSession create(Map<String, String> settings) {
        Site site = Site.enter();
        SparkConf conf = new SparkConf(false).setAppName("compare").setMaster(LocalSettings.ALL_CORES);
        site.settings().forEach(conf::set);
        conf.setJars(site.jars().toArray(String[]::new));
        // No file is split and no two share a task, so that both engines see the same splits.
        conf.set("spark.sql.files.maxPartitionBytes", TERABYTE)
                .set("spark.sql.files.openCostInBytes", TERABYTE)
                .set("spark.sql.sources.parallelPartitionDiscovery.threshold", String.valueOf(Integer.MAX_VALUE))
                .set("spark.shuffle.manager", DrainedShuffles.class.getName())
                .set("spark.sql.session.timeZone", "UTC")
                .set("spark.sql.debug.maxToStringFields", "1000")
                // A second table in front of the aggregate's own costs a cache miss a row once the keys outnumber it.
                .set("spark.sql.codegen.aggregate.map.twolevel.enabled", "false")
                // These only save work at start-up and in small runs.
                .set("spark.buffer.pageSize", "1m")
                .set("spark.sql.artifact.isolation.enabled", "false")
                .set("spark.metrics.staticSources.enabled", "false")
                .set("spark.metrics.executorMetricsSource.enabled", "false")
                .set("spark.hadoop.mapreduce.fileoutputcommitter.marksuccessfuljobs", "false");
        if (Placement.ofThisJvm().isEmpty() && Runtime.getRuntime().maxMemory() > ROOMY_HEAP_BYTES) {
            conf.set("spark.memory.fraction", "0.8");
        }
        settings.forEach(conf::set);
        site.confine(conf);
        return QuickStart.session(conf);
    }
}
