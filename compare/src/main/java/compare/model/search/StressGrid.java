package compare.model.search;

import static java.util.Objects.requireNonNull;

import compare.common.Engine;
import compare.common.Labelled;
import compare.model.Difference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What became of each job's answer under each condition. */
public record StressGrid(long seed, List<Trial> trials) {
    public static final String REPEAT = "repeat";

    /**
     * One job under one condition.
     *
     * @param condition a {@link compare.common.probe.Condition}'s label, or "repeat" for the job against itself
     * @param evidence what the metrics show of the condition, or why it did not occur
     * @param difference where the answer changed, or moved within the tolerance
     * @param likelyBug two sentences, for a trial that went wrong
     * @param replay the command that runs this trial alone
     */
    public record Trial(
            @Nullable Engine engine,
            String condition,
            Result result,
            String evidence,
            @Nullable Difference difference,
            @Nullable String likelyBug,
            @Nullable String replay,
            @Nullable String side) {

        /** The job, as a sentence names it. */
        public String title() {
            return side != null ? side : requireNonNull(engine).title();
        }

        public boolean wentWrong() {
            return result != Result.SAME && result != Result.NOT_TRIED;
        }

        /** Whether a condition occurred and the answer stayed. A plain repeat shows nothing of the kind. */
        public boolean held() {
            return result == Result.SAME && !condition.equals(REPEAT);
        }
    }

    public enum Result implements Labelled {
        SAME,
        CHANGED,
        FAILED,
        NON_DETERMINISTIC,
        NOT_TRIED
    }
}
