package compare.model;

import compare.common.Engine;
import compare.common.workload.Strategy;
import compare.common.workload.Workload;
import compare.model.search.HuntReport;
import compare.model.search.ShrunkCase;
import compare.model.search.StressGrid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of {@code run} or {@code diff}.
 *
 * @param subject what was computed, as a line: "skewcount: rows per key. 10,000 rows, 4 splits, 4 partitions."
 * @param summary the verdict as a sentence: "MapReduce, Spark and the reference agree on all 101 rows."
 * @param workload null for users' jobs without a built-in reference, and for {@code diff}
 * @param skipped the strategies asked for that an engine did not run
 * @param differences one for each compared pair that was not exactly equal
 * @param resultDigest the same for the same multiset of rows; null unless the results agree
 * @param reliedOn whole sentences on what the verdict assumed
 */
public record Comparison(
        Verdict verdict,
        String subject,
        String summary,
        @Nullable Workload workload,
        List<InputSummary> inputs,
        List<Run> runs,
        List<Skipped> skipped,
        List<Difference> differences,
        @Nullable String resultDigest,
        @Nullable KeyProfile keys,
        List<Finding> findings,
        @Nullable StressGrid stress,
        @Nullable ShrunkCase shrunk,
        Setup setup,
        @Nullable List<String> reliedOn,
        @Nullable HuntReport hunt,
        @Nullable Trace trace)
        implements Report {

    /** A strategy that does not apply to an engine or to this input, and why. */
    public record Skipped(Engine engine, Strategy strategy, String reason) {}

    @Override
    public int exitStatus() {
        return verdict.exitStatus();
    }
}
