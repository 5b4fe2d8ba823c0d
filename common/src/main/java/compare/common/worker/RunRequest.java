package compare.common.worker;

import compare.common.workload.Computation;
import compare.common.workload.Strategy;
import java.io.Serializable;

/**
 * One built-in run.
 *
 * @param repartition the partitions of {@link Strategy#REPARTITION}
 * @param resultFolder does not exist yet; the result is every {@code *.parquet} file below it, and none means no rows
 * @param evidenceFolder an existing local folder for the plan, the event log and the counters, which {@code --out} keeps
 */
public record RunRequest(
        Computation computation,
        Strategy strategy,
        int partitions,
        int repartition,
        Tuning tuning,
        String resultFolder,
        String evidenceFolder)
        implements Serializable {}
