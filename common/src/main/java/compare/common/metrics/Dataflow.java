package compare.common.metrics;

import compare.common.Labelled;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a run did around its shuffles. What was not measured is null, never 0.
 *
 * @param recordsRead rows read from the source, once for each time that they were read
 * @param recordsWritten rows of the run's final output
 * @param saltCopies the records that a salted join made of its right side
 * @param cacheSteps the life of a reused table, in order
 * @param counters the job's own counters or named accumulators
 * @param notes whole sentences on what shaped or hides a figure, such as a lowered threshold
 */
public record Dataflow(
        @Nullable Long recordsRead,
        @Nullable Long recordsWritten,
        List<Stage> stages,
        List<JoinMethod> joins,
        List<Broadcast> broadcasts,
        @Nullable Long saltCopies,
        List<CacheStep> cacheSteps,
        Map<String, Long> counters,
        List<String> notes,
        @Nullable String plan)
        implements Serializable {
    public static final Dataflow UNKNOWN =
            new Dataflow(null, null, List.of(), List.of(), List.of(), null, List.of(), Map.of(), List.of(), null);

    /** The same flow with what only the code that started the run can know. */
    public Dataflow with(@Nullable Long copies, List<CacheStep> steps, List<String> remarks) {
        return new Dataflow(
                recordsRead,
                recordsWritten,
                stages,
                joins,
                broadcasts,
                copies,
                steps,
                counters,
                List.copyOf(remarks),
                plan);
    }

    public enum JoinMethod implements Labelled {
        /** Spark's sort-merge or shuffled hash join, or a reduce-side join. */
        SHUFFLE,
        /** Spark's broadcast hash join, or a map-side join. */
        BROADCAST,
        NESTED_LOOP
    }

    /** Data copied whole to every task. */
    public record Broadcast(
            @Nullable Long records, @Nullable Long bytes) implements Serializable {}

    /** What was observed of the reused table at one point, and the source rows that the step read. */
    public record CacheStep(
            String action, String state, @Nullable Long sourceRows) implements Serializable {}
}
