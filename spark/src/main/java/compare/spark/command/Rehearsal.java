package compare.spark.command;

import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import scala.Tuple2;

/** A job as users write them, on RDDs and on DataFrames. The start-up cache runs it to learn which classes such jobs load. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) {
        SparkSession spark = SparkSession.builder().getOrCreate();
        String lines = arguments[1] + "-lines";
        JavaSparkContext.fromSparkContext(spark.sparkContext())
                .textFile(arguments[0])
                .mapToPair(line -> new Tuple2<>(line, 1L))
                .reduceByKey(Long::sum)
                .groupByKey()
                .keys()
                .saveAsTextFile(lines);
        spark.read()
                .schema("k STRING, v DOUBLE")
                .csv(lines)
                .groupBy("k")
                .avg("v")
                .write()
                .csv(arguments[1]);
        spark.range(1).write().parquet(arguments[1] + "-parquet");
        spark.stop();
    }
}
