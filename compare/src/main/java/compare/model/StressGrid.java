package compare.model;

import compare.common.Engine;
import compare.common.Labelled;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What became of each job's answer under each condition. */
public record StressGrid(long seed, List<Trial> trials) {
    /**
     * One job under one condition.
     *
     * @param condition a {@link compare.common.probe.Condition}'s label, or "repeat" for the job against itself
     * @param evidence what the metrics show of the condition, or why it did not occur
     * @param likelyBug two sentences, for a trial that went wrong
     * @param replay the command that runs this trial alone
     */
    public record Trial(
            Engine engine,
            String condition,
            Result result,
            String evidence,
            @Nullable Difference difference,
            @Nullable String likelyBug,
            @Nullable String replay) {}

    public enum Result implements Labelled {
        SAME,
        CHANGED,
        FAILED,
        NON_DETERMINISTIC,
        NOT_TRIED
    }
}
