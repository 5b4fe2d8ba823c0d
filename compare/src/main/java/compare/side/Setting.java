package compare.side;

import compare.side.cluster.Destination;
import compare.table.options.ReadOptions;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What all sides of a check have in common, besides their inputs.
 *
 * @param timeout for one job
 * @param seed makes conditions and searches repeatable
 * @param destination null to run on this machine
 */
public record Setting(
        @Nullable Task task,
        ReadOptions reading,
        Duration timeout,
        long seed,
        @Nullable Destination destination) {
    /** For a search on this machine, in which the reference too reads by these options. */
    public Setting forSearch(ReadOptions options, Duration limit) {
        Task reread = task == null
                ? null
                : new Task(
                        task.staging().withReading(options),
                        task.builtIn(),
                        task.splitsChosen(),
                        task.partitions(),
                        task.repartition());
        return new Setting(reread, options, limit, seed, null);
    }
}
