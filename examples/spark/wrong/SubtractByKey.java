import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/**
 * WRONG on purpose: {@code SubtractByKey INPUT OUTPUT} takes a key's later values from its first. Subtraction is neither
 * associative nor commutative, so the answer depends on how the input is partitioned.
 */
public class SubtractByKey {
    public static void main(String[] args) {
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("SubtractByKey"))) {
            spark.textFile(args[0])
                    .map(line -> line.split(","))
                    .mapToPair(fields -> new Tuple2<>(fields[0], Double.parseDouble(fields[1])))
                    .reduceByKey((first, second) -> first - second)
                    .map(pair -> pair._1() + "\t" + pair._2())
                    .saveAsTextFile(args[1]);
        }
    }
}
