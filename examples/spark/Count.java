import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Rows per key: {@code Count INPUT OUTPUT}, over lines of {@code key,value}. Spark counts within each task first, so a
 * key crosses the shuffle once per task.
 */
public class Count {
    public static void main(String[] args) {
        SparkSession spark = SparkSession.builder().appName("Count").getOrCreate();
        Dataset<Row> rows = spark.read().schema("key STRING, value STRING").csv(args[0]);
        rows.groupBy("key").count().write().csv(args[1]);
        spark.stop();
    }
}
