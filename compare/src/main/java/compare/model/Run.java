package compare.model;

import compare.common.Engine;
import compare.common.metrics.Dataflow;
import compare.common.metrics.Shuffle;
import compare.common.workload.Strategy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One engine's execution of one strategy, or of a user's command.
 *
 * @param strategy null for a user's command
 * @param command null for a built-in run
 * @param verdict of this run's result against what it was compared with
 * @param failure why there is no result, in a few lines, and where the log is
 * @param shuffles in the order in which they ran; null where nothing was measured
 */
public record Run(
        Engine engine,
        @Nullable Strategy strategy,
        @Nullable String command,
        Verdict verdict,
        @Nullable String failure,
        @Nullable Long resultRows,
        @Nullable List<Shuffle> shuffles,
        Dataflow dataflow) {

    /** The run as a sentence names it: "Spark (salted)". */
    public String title() {
        return title(engine, strategy);
    }

    public static String title(Engine engine, @Nullable Strategy strategy) {
        return strategy == null ? engine.title() : engine.title() + " (" + strategy.label() + ")";
    }
}
