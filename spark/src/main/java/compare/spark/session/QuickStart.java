package compare.spark.session;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.mapreduce.util.ConfigUtil;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.LiveListenerBus;
import org.apache.spark.sql.catalyst.analysis.FunctionRegistry;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/** Starts a session without the work that built-in runs do not need, since a small run's time is mostly Spark's start. */
final class QuickStart {
    private QuickStart() {}

    static SparkSession session(SparkConf conf) {
        // The context needs none of these classes, so the two threads cannot wait for each other's initialisers.
        CompletableFuture<Void> sql = CompletableFuture.runAsync(QuickStart::loadSql, task -> new Thread(task).start());
        SparkContext context = new SparkContext(conf);
        sql.join();
        if (context.isLocal()) {
            dropDefaults(context.hadoopConfiguration());
        }
        SparkSession session = SparkSession.builder().sparkContext(context).getOrCreate();
        session.sharedState();
        dropStatusListeners(context.listenerBus());
        return session;
    }

    private static void loadSql() {
        // Hadoop adds these files of defaults on first use, which would bring the dropped ones back.
        ConfigUtil.loadResources();
        HdfsConfiguration.init();
        FunctionRegistry.builtin();
        UnsafeProjection.create(new DataType[] {DataTypes.LongType});
    }

    /** Every task unzips each of Hadoop's thousand default settings, which takes longer than a small task's own work. */
    private static void dropDefaults(Configuration hadoop) {
        Map<String, String> chosen = new HashMap<>();
        hadoop.forEach(setting -> {
            String[] sources = hadoop.getPropertySources(setting.getKey());
            if (sources == null || !sources[0].endsWith("-default.xml")) {
                chosen.put(setting.getKey(), setting.getValue());
            }
        });
        hadoop.clear();
        chosen.forEach(hadoop::set);
    }

    /** They keep a record of every task for a web page that is never served. */
    private static void dropStatusListeners(LiveListenerBus bus) {
        bus.listeners().stream()
                .filter(listener -> listener.getClass().getSimpleName().endsWith("AppStatusListener"))
                .forEach(bus::removeListener);
    }
}
