import java.util.Arrays;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/**
 * Occurrences per word: {@code WordCountReduceByKey INPUT OUTPUT}. Each task adds up its own words first, as a combiner
 * would, so a word crosses the shuffle once per task.
 */
public class WordCountReduceByKey {
    public static void main(String[] args) {
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("WordCountReduceByKey"))) {
            spark.textFile(args[0])
                    .flatMap(line -> Arrays.asList(line.split("\\s+")).iterator())
                    .filter(word -> !word.isEmpty())
                    .mapToPair(word -> new Tuple2<>(word, 1L))
                    .reduceByKey(Long::sum)
                    .map(pair -> pair._1() + "\t" + pair._2())
                    .saveAsTextFile(args[1]);
        }
    }
}
