package compare.spark.events;

import compare.common.metrics.Shuffle;
import compare.common.metrics.Shuffle.Combining;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Measures the shuffle that one stage wrote. */
final class ShuffleMeter {
    private static final Set<String> COMBINING_CALLS =
            Set.of("reduceByKey", "aggregateByKey", "foldByKey", "distinct", "countByKey", "countByValue");
    private static final Set<String> RAW_CALLS = Set.of(
            "groupByKey",
            "groupBy",
            "join",
            "leftOuterJoin",
            "rightOuterJoin",
            "fullOuterJoin",
            "cogroup",
            "sortByKey",
            "sortBy",
            "repartition",
            "coalesce",
            "partitionBy",
            "repartitionAndSortWithinPartitions",
            "subtractByKey");

    private final StageWork writer;
    private final Optional<Exchange> exchange;
    private final long written;
    private final boolean batches;
    private final List<StageRun> readers;

    ShuffleMeter(StageWork writer) {
        this.writer = writer;
        exchange = writer.output();
        written = writer.stage().tasks().shuffledRecords;
        batches = exchange.isEmpty() && writer.stage().runsPythonRdd();
        // A stage that found its input in a cache depends on the shuffle without reading it.
        readers = writer.stage().readers().stream()
                .filter(reader -> written == 0
                        || reader.cacheSources().isEmpty()
                        || reader.tasks().shuffleReads().total() > 0)
                .toList();
    }

    List<StageRun> readers() {
        return readers;
    }

    /** The spills of {@code spillers} are put down to this shuffle. */
    Shuffle measure(String job, ToIntFunction<StageRun> numbering, List<StageRun> spillers) {
        Combining combining = exchange.map(Exchange::combining).orElseGet(this::rddCombining);
        return new Shuffle(
                job,
                numbering.applyAsInt(writer.stage()),
                readers.stream().map(numbering::applyAsInt).toList(),
                recordsBefore(combining),
                batches ? null : written,
                writer.stage().tasks().shuffledBytes,
                partitionRecords().orElse(null),
                plannedPartitions().orElse(null),
                exchange.flatMap(Exchange::partitioning)
                        .or(() -> shuffledRdd().map(Rdd::operation))
                        .orElse(null),
                exchange.flatMap(Exchange::origin).orElse(null),
                combining,
                new Shuffle.Spills(
                        spillers.stream()
                                .mapToLong(stage -> stage.tasks().spilling)
                                .sum(),
                        null,
                        spillers.stream()
                                .mapToLong(stage -> stage.tasks().spilledBytes)
                                .sum(),
                        null),
                null,
                null,
                null);
    }

    /** What shaped or hides this shuffle's figures. */
    Optional<String> note(int number) {
        String shuffle = "shuffle " + number;
        if (batches) {
            return Optional.of("PySpark shuffles the rows of an RDD in pickled batches, so only its bytes are known.");
        }
        if (readers.isEmpty()) {
            return Optional.of("No stage read " + shuffle + " here, so its records per partition are unknown.");
        }
        Optional<List<Long>> partitions = partitionRecords();
        if (partitions.isEmpty()) {
            return Optional.of(
                    "The records per partition of " + shuffle + " are unknown: " + whyUnknown(readers.get(0)) + ".");
        }
        int tasks = partitions.get().size();
        return plannedPartitions()
                .filter(planned -> planned != tasks)
                .map(planned -> tasks < planned
                        ? "Spark merged the " + planned + " planned partitions of " + shuffle + " into " + tasks
                                + ", which hides how the records were spread over them."
                        : "Spark split the " + planned + " planned partitions of " + shuffle + " among " + tasks
                                + " tasks.");
    }

    private String whyUnknown(StageRun reader) {
        if (reader.tasks().succeeded() < reader.partitions()) {
            return "only some of its readers ran";
        }
        Optional<Long> read = reads(reader).map(TaskTotals.PerPartition::total);
        if (read.isEmpty() || read.get() == written) {
            return "its readers also read other data, and Spark counts both together";
        }
        String counts = String.format(Locale.ROOT, "tasks read %,d records of the %,d written, ", read.get(), written);
        return counts
                + (read.get() > written
                        ? "because several read the same partition, as in a split join"
                        : "because Spark stops reading what a join or a limit cannot use");
    }

    private @Nullable Long recordsBefore(Combining combining) {
        return switch (combining) {
            case BEFORE ->
                exchange.map(known -> writer.rowsIn(known.producer())).orElse(null);
            case AFTER, NONE -> written;
            case UNKNOWN -> null;
        };
    }

    private Combining rddCombining() {
        String call = batches ? "" : shuffledRdd().map(Rdd::operation).orElse("");
        if (COMBINING_CALLS.contains(call)) {
            return Combining.BEFORE;
        }
        return RAW_CALLS.contains(call) ? Combining.NONE : Combining.UNKNOWN;
    }

    private Optional<Integer> plannedPartitions() {
        return exchange.isPresent()
                ? exchange.get().plannedPartitions()
                : shuffledRdd().map(Rdd::partitions);
    }

    /** The RDD that reads this shuffle, where the events leave no doubt which that is. */
    private Optional<Rdd> shuffledRdd() {
        return readers.stream()
                .map(reader -> reader.rdds().stream().filter(Rdd::readsShuffle).toList())
                .filter(shuffled -> shuffled.size() == 1)
                .map(shuffled -> shuffled.get(0))
                .findFirst();
    }

    /** From the first stage that read every record once, and whose tasks are not shared with the other side of a union. */
    private Optional<List<Long>> partitionRecords() {
        return readers.stream()
                .filter(reader -> !batches
                        && reader.rdds().stream()
                                .anyMatch(rdd -> rdd.readsShuffle() && rdd.partitions() >= reader.partitions()))
                .flatMap(reader -> reads(reader).map(reads -> reads.first(reader.partitions())).stream())
                .filter(partitions ->
                        partitions.stream().mapToLong(Long::longValue).sum() == written)
                .findFirst();
    }

    private Optional<TaskTotals.PerPartition> reads(StageRun reader) {
        return exchange.map(reader.tasks()::readsOf)
                .or(() -> reader.parents() == 1 ? Optional.of(reader.tasks().shuffleReads()) : Optional.empty());
    }
}
