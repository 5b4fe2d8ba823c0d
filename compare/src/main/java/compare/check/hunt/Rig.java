package compare.check.hunt;

import compare.model.Difference;
import compare.model.search.HuntReport;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs a check's sides on records that the hunt has made, given as text for each input. */
interface Rig {
    /** On warm workers, with the branches measured. */
    Outcome attempt(List<List<String>> records);

    /** The unmodified jobs in fresh JVMs. */
    Outcome confirm(List<List<String>> records);

    /** Whether the files' encodings and schemas allow these records. No side runs. */
    boolean canHold(List<List<String>> records);

    enum Status {
        AGREE,
        /** The answers differ, or a side fails and another does not. */
        PART,
        /** Every side fails, one does not end, or the records cannot be written or the answers compared. */
        UNDECIDED
    }

    /**
     * What came of one run.
     *
     * @param rows of the largest answer
     * @param reached the probes that fired in the user's classes
     */
    record Outcome(
            Status status,
            long rows,
            Set<String> reached,
            @Nullable Difference difference,
            List<HuntReport.Answer> answers,
            List<Trace> differingRows) {
        static final Outcome UNDECIDED = new Outcome(Status.UNDECIDED, 0, Set.of(), null, List.of(), List.of());
    }

    /** The text of a differing row. A failure's message counts as a key, since it often quotes a value. */
    record Trace(String key, String rest) {}
}
