package compare.common.worker;

import compare.common.workload.ColumnType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public interface SparkService extends EngineService {
    /** The partition in which Spark's hash partitioning puts each key, whose parts are given as SQL casts them to text. */
    List<Integer> partitionsOf(List<ColumnType> types, List<List<@Nullable String>> keys, int partitions);

    /**
     * Writes to two new folders the rows of each side that have no exact equal on the other, copy for copy. Both sides
     * are Parquet with the same columns, or both are lines of text.
     *
     * @return the rows that each side lost
     */
    long cancelEqualRows(
            List<String> leftFiles,
            List<String> rightFiles,
            String leftRest,
            String rightRest,
            Map<String, String> settings);
}
