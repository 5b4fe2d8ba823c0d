import java.util.Arrays;
import java.util.stream.StreamSupport;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/**
 * Occurrences per word: {@code WordCountGroupByKey INPUT OUTPUT}. The answer is that of WordCountReduceByKey, but nothing
 * is combined: every occurrence crosses the shuffle.
 */
public class WordCountGroupByKey {
    public static void main(String[] args) {
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("WordCountGroupByKey"))) {
            spark.textFile(args[0])
                    .flatMap(line -> Arrays.asList(line.split("\\s+")).iterator())
                    .filter(word -> !word.isEmpty())
                    .mapToPair(word -> new Tuple2<>(word, 1L))
                    .groupByKey()
                    .mapValues(ones ->
                            StreamSupport.stream(ones.spliterator(), false).count())
                    .map(pair -> pair._1() + "\t" + pair._2())
                    .saveAsTextFile(args[1]);
        }
    }
}
