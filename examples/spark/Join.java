import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * An inner join: {@code Join LEFT RIGHT OUTPUT}, over lines of {@code key,value}. Spark broadcasts a side that is under
 * 10 MB, and otherwise shuffles both.
 */
public class Join {
    public static void main(String[] args) {
        SparkSession spark = SparkSession.builder().appName("Join").getOrCreate();
        Dataset<Row> left = spark.read().schema("key STRING, leftValue STRING").csv(args[0]);
        Dataset<Row> right =
                spark.read().schema("key STRING, rightValue STRING").csv(args[1]);
        left.join(right, "key").write().csv(args[2]);
        spark.stop();
    }
}
