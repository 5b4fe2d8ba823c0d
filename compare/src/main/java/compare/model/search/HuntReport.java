package compare.model.search;

import compare.common.Labelled;
import compare.model.Difference;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a search for inputs on which the sides differ tried and found.
 *
 * @param runs how often the sides were run, shrinking included
 * @param tried how many trials of each kind were run to a result
 * @param keys the columns that were taken to group or join the records
 * @param refused what no side could read, and so is no find
 * @param unconfirmed differences that did not come back in fresh JVMs
 */
public record HuntReport(
        long seed,
        int runs,
        Ending ending,
        Map<String, Long> tried,
        List<String> keys,
        List<String> refused,
        int unconfirmed,
        List<Reach> reach,
        List<Find> finds) {

    public enum Ending implements Labelled {
        NOTHING_LEFT,
        ENOUGH_FOUND,
        OUT_OF_BUDGET,
        STOPPED
    }

    /** How much of a side's own classes ran. Missed lines are spelled as "Sessions.java:12-14,31". */
    public record Reach(String side, int branchesReached, int branches, List<String> missedLines) {}

    /**
     * An input on which the sides differ, as fresh JVMs ran the unmodified jobs on it.
     *
     * @param cause what is special about it, as a sentence
     * @param minimal false where the budget ended the shrinking
     * @param difference null where a side failed
     */
    public record Find(
            String cause,
            boolean malformed,
            long records,
            boolean minimal,
            List<ShrunkCase.Input> inputs,
            List<Answer> answers,
            @Nullable Difference difference) {}

    /** The first rows of a side's answer, or the first lines of its failure. */
    public record Answer(String side, boolean failed, List<String> lines) {}

    public long trials() {
        return tried.values().stream().mapToLong(Long::longValue).sum();
    }
}
