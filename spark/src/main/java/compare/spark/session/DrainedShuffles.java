package compare.spark.session;

import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.shuffle.ShuffleHandle;
import org.apache.spark.shuffle.ShuffleReadMetricsReporter;
import org.apache.spark.shuffle.ShuffleReader;
import org.apache.spark.shuffle.sort.SortShuffleManager;
import org.apache.spark.util.TaskCompletionListener;
import scala.Product2;
import scala.collection.Iterator;

/**
 * Spark's own shuffle, read to the end. A join leaves a partition of one side unread where the other side has no rows,
 * and Spark counts a partition's records only as they are read.
 */
public final class DrainedShuffles extends SortShuffleManager {
    public DrainedShuffles(SparkConf conf) {
        super(conf);
    }

    @Override
    public <K, C> ShuffleReader<K, C> getReader(
            ShuffleHandle shuffle,
            int firstMap,
            int endMap,
            int firstPartition,
            int endPartition,
            TaskContext task,
            ShuffleReadMetricsReporter metrics) {
        ShuffleReader<K, C> reader =
                super.getReader(shuffle, firstMap, endMap, firstPartition, endPartition, task, metrics);
        return () -> {
            Iterator<Product2<K, C>> records = reader.read();
            // Listeners run last to first, so this one runs before the reader's own, which closes it.
            task.addTaskCompletionListener((TaskCompletionListener) ended -> {
                while (!ended.isFailed() && records.hasNext()) {
                    records.next();
                }
            });
            return records;
        };
    }
}
