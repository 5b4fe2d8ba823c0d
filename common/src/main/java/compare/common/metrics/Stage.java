package compare.common.metrics;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Spark stage, or a MapReduce job's map or reduce phase, that really ran.
 *
 * @param id unique within its run
 * @param job the MapReduce job or Spark execution that it belongs to
 * @param steps the operators in the order in which records pass them
 * @param after the stages whose files, broadcast or cache it read; shuffles are in {@link Shuffle#readBy()}
 * @param failedAttempts the task attempts that failed; no figure counts them
 * @param heaviestTaskRecords the most records that one task read
 */
public record Stage(
        int id,
        String job,
        String name,
        int tasks,
        int failedAttempts,
        @Nullable Long heaviestTaskRecords,
        List<Step> steps,
        List<Integer> after)
        implements Serializable {

    /** An operator and the records that left it. */
    public record Step(String operator, @Nullable Long records) implements Serializable {}
}
