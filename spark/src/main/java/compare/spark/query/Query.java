package compare.spark.query;

import compare.common.workload.Computation;
import compare.common.workload.Workload;
import java.util.Map;

/** A workload's DataFrames under each of its strategies. {@link Workload} finds it by its name. */
public interface Query {
    void run(QueryRun run);

    /** What its session needs for this input. The user's own settings prevail. */
    default Map<String, String> settings(Computation computation) {
        return Map.of();
    }
}
