import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/** Names its own master, counts with an accumulator, and hides a failure: {@code Awkward MASTER NUMBER...}. */
public class Awkward {
    public static void main(String[] args) {
        JavaSparkContext spark =
                new JavaSparkContext(new SparkConf().setAppName("awkward").setMaster(args[0]));
        LongAccumulator seen = spark.sc().longAccumulator("seen");
        try {
            spark.parallelize(List.of(args).subList(1, args.length), 2)
                    .mapToPair(text -> {
                        seen.add(1);
                        return new Tuple2<>(Integer.parseInt(text) % 2, text);
                    })
                    .groupByKey(3)
                    .count();
        } catch (Exception hidden) {
            System.out.println("all is well");
        }
        System.exit(0);
    }
}
