package compare.common.metrics;

import compare.common.Labelled;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One shuffle, as the engine's own run measured it. What was not measured is null, never 0.
 *
 * @param job the MapReduce job or Spark execution that it belongs to
 * @param writtenBy the {@link Stage#id()} that wrote it
 * @param readBy the stages that read it
 * @param recordsBeforeCombine the records that went into the combiner or partial aggregate, or {@code records} if none
 * @param records the records that crossed
 * @param partitionRecords as the next stage read them, in order; adds up to {@code records}
 * @param plannedPartitions the partitions written; adaptive execution may read fewer or more
 * @param partitioning the partitioner, in the engine's words
 * @param origin Spark's name for why the exchange exists; null in MapReduce and for RDDs
 * @param matrix records per map task and reducer
 * @param hotKeys the keys with the most records, heaviest first
 * @param cargo what a built-in run's shuffle holds; null for users' jobs
 */
public record Shuffle(
        String job,
        int writtenBy,
        List<Integer> readBy,
        @Nullable Long recordsBeforeCombine,
        @Nullable Long records,
        @Nullable Long bytes,
        @Nullable List<Long> partitionRecords,
        @Nullable Integer plannedPartitions,
        @Nullable String partitioning,
        @Nullable String origin,
        Combining combining,
        @Nullable Spills spills,
        @Nullable List<List<Long>> matrix,
        @Nullable List<HotKey> hotKeys,
        @Nullable Cargo cargo)
        implements Serializable {

    public Shuffle {
        if (partitionRecords != null) {
            long read = partitionRecords.stream().mapToLong(Long::longValue).sum();
            if (records == null || read != records) {
                throw new IllegalArgumentException(
                        "the partitions of " + job + " hold " + read + " records, but " + records + " crossed");
            }
        }
    }

    /** Where records with the same key were merged ahead of the final aggregate. */
    public enum Combining implements Labelled {
        BEFORE,
        AFTER,
        NONE,
        UNKNOWN
    }

    /**
     * Buffers that filled up on either side of the shuffle.
     *
     * @param count MapReduce's spill files beyond the one that each map always writes, or Spark's tasks that spilled
     * @param combinerPasses the most times that one map task ran its combiner over a buffer or a merge
     */
    public record Spills(
            long count,
            @Nullable Long records,
            @Nullable Long bytes,
            @Nullable Long combinerPasses) implements Serializable {}

    /**
     * One key's place in a shuffle. A salted key has one entry for each partition that its salts reach.
     *
     * @param key the key as text, without its salt; null for the null key
     * @param records the key's records in that partition; null where only the place is known
     */
    public record HotKey(
            @Nullable String key, int partition, @Nullable Long records) implements Serializable {}

    /**
     * What a built-in run sent through a shuffle, so that the input's heaviest keys can be placed in it.
     *
     * @param raw whether every input row (or word) of that side crossed as one record, or as one per salt if copied
     */
    public record Cargo(Side side, KeyedBy keyedBy, boolean raw) implements Serializable {}

    public enum Side implements Labelled {
        LEFT,
        RIGHT,
        BOTH
    }

    public enum KeyedBy implements Labelled {
        KEY,
        KEY_AND_SALT,
        KEY_AND_VALUE
    }

    public Shuffle withHotKeys(@Nullable List<HotKey> keys) {
        return with(keys, cargo);
    }

    public Shuffle withCargo(Cargo held) {
        return with(hotKeys, held);
    }

    private Shuffle with(@Nullable List<HotKey> keys, @Nullable Cargo held) {
        return new Shuffle(
                job,
                writtenBy,
                readBy,
                recordsBeforeCombine,
                records,
                bytes,
                partitionRecords,
                plannedPartitions,
                partitioning,
                origin,
                combining,
                spills,
                matrix,
                keys,
                held);
    }
}
