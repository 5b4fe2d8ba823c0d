import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * The mean value per key: {@code Mean INPUT OUTPUT}, over lines of {@code key,value}. A sum and a count cross the
 * shuffle, and Spark divides them at the end.
 */
public class Mean {
    public static void main(String[] args) {
        SparkSession spark = SparkSession.builder().appName("Mean").getOrCreate();
        Dataset<Row> rows = spark.read().schema("key STRING, value DOUBLE").csv(args[0]);
        rows.groupBy("key").avg("value").write().csv(args[1]);
        spark.stop();
    }
}
