package compare.spark.lesson;

import static org.apache.spark.sql.functions.array_distinct;
import static org.apache.spark.sql.functions.array_join;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.collect_set;
import static org.apache.spark.sql.functions.explode;
import static org.apache.spark.sql.functions.sort_array;

import compare.common.workload.Computation;
import compare.spark.query.Query;
import compare.spark.query.QueryRun;
import java.util.Map;
import org.apache.spark.sql.Column;

/** Turns (document, words) into (word, documents). A set has no order, so it is sorted at the end. */
public final class InvertedIndexQuery implements Query {
    private static final int BYTES_PER_SET_ENTRY = 56;
    private static final int SETS_USUALLY_HELD = 128;

    @Override
    public void run(QueryRun run) {
        Column eachWord = explode(array_distinct(QueryRun.words(col("v0"))));
        Column documents = sort_array(collect_set("document")).cast("array<string>");
        run.write(run.left()
                .select(col("k0").as("document"), eachWord.as("word"))
                .groupBy(col("word").as("k0"))
                .agg(array_join(documents, ",").as("documents")));
    }

    /**
     * Spark holds the sets of its first words on the heap, whatever their size, and sorts the other rows. A word may be in
     * every row, so on large input it holds fewer, and its sorter leaves them room.
     */
    @Override
    public Map<String, String> settings(Computation computation) {
        long fitting = Runtime.getRuntime().maxMemory()
                / BYTES_PER_SET_ENTRY
                / Math.max(1, computation.left().rows());
        return fitting >= SETS_USUALLY_HELD
                ? Map.of()
                : Map.of(
                        "spark.sql.objectHashAggregate.sortBased.fallbackThreshold",
                        String.valueOf(Math.max(1, fitting)),
                        "spark.memory.fraction",
                        "0.3");
    }
}
