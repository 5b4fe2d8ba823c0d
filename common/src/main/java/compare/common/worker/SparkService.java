package compare.common.worker;

import compare.common.workload.ColumnType;
import java.util.List;
import org.jspecify.annotations.Nullable;

public interface SparkService extends EngineService {
    /** The partition in which Spark's hash partitioning puts each key, whose parts are given as SQL casts them to text. */
    List<Integer> partitionsOf(List<ColumnType> types, List<List<@Nullable String>> keys, int partitions);
}
