package compare.spark.events;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the tasks of one stage did. One successful attempt counts for each partition, so that no retry doubles a figure. */
final class TaskTotals {
    private final BitSet counted = new BitSet();
    private final Map<Long, Long> sqlMetrics = new HashMap<>();
    private final Map<Long, PerPartition> exchangeReads = new HashMap<>();
    private final PerPartition shuffleReads = new PerPartition();
    final Map<String, Long> counters = new HashMap<>();
    boolean writeShuffle;
    int failedAttempts;
    int readingInput;
    int spilling;
    long spilledBytes;
    long inputRecords;
    long outputRecords;
    long shuffledRecords;
    long shuffledBytes;
    long heaviest;

    /** Primitive, because a stage can have a million tasks. */
    static final class PerPartition {
        private long[] records = new long[0];

        private void set(int partition, long value) {
            if (partition >= records.length) {
                records = Arrays.copyOf(records, 2 * partition + 1);
            }
            records[partition] = value;
        }

        long total() {
            return Arrays.stream(records).sum();
        }

        List<Long> first(int partitions) {
            return Arrays.stream(Arrays.copyOf(records, partitions)).boxed().toList();
        }
    }

    void add(JsonNode taskEnd) {
        writeShuffle = taskEnd.path("Task Type").asText().equals("ShuffleMapTask");
        String reason = taskEnd.path("Task End Reason").path("Reason").asText();
        if (!reason.equals("Success")) {
            // A killed attempt was no longer needed, and a resubmitted one had succeeded.
            failedAttempts += reason.equals("TaskKilled") || reason.equals("Resubmitted") ? 0 : 1;
            return;
        }
        JsonNode info = taskEnd.path("Task Info");
        int partition = info.path("Partition ID").asInt(-1);
        if (partition < 0) {
            partition = info.path("Index").asInt();
        }
        if (!counted.get(partition)) {
            counted.set(partition);
            addMetrics(partition, taskEnd.path("Task Metrics"));
            for (JsonNode update : info.path("Accumulables")) {
                addAccumulator(partition, update);
            }
        }
    }

    private void addMetrics(int partition, JsonNode metrics) {
        long input = metrics.path("Input Metrics").path("Records Read").asLong();
        long fetched =
                metrics.path("Shuffle Read Metrics").path("Total Records Read").asLong();
        long spilled = metrics.path("Disk Bytes Spilled").asLong();
        JsonNode written = metrics.path("Shuffle Write Metrics");
        shuffleReads.set(partition, fetched);
        heaviest = Math.max(heaviest, input + fetched);
        inputRecords += input;
        readingInput += input > 0 ? 1 : 0;
        spilledBytes += spilled;
        spilling += spilled > 0 || metrics.path("Memory Bytes Spilled").asLong() > 0 ? 1 : 0;
        outputRecords += metrics.path("Output Metrics").path("Records Written").asLong();
        shuffledRecords += written.path("Shuffle Records Written").asLong();
        shuffledBytes += written.path("Shuffle Bytes Written").asLong();
    }

    private void addAccumulator(int partition, JsonNode update) {
        String name = update.path("Name").asText();
        if (name.startsWith("internal.")) {
            return;
        }
        String amount = update.path("Update").asText();
        if (update.path("Metadata").asText().equals("sql")) {
            long id = update.path("ID").asLong();
            sqlMetrics.merge(id, update.path("Update").asLong(), Long::sum);
            if (name.equals(PlanNode.RECORDS_READ)) {
                exchangeReads.computeIfAbsent(id, unused -> new PerPartition()).set(partition, Long.parseLong(amount));
            }
        } else if (!update.path("Internal").asBoolean() && amount.matches("-?\\d{1,18}")) {
            counters.merge(name, Long.valueOf(amount), Long::sum);
        }
    }

    int succeeded() {
        return counted.cardinality();
    }

    Set<Long> updatedAccumulators() {
        return sqlMetrics.keySet();
    }

    /** An operator's metric; null if it has none of that name. Spark leaves updates of zero out of its events. */
    @Nullable
    Long metric(PlanNode node, String name) {
        Long accumulator = node.metrics().get(name);
        return accumulator == null ? null : sqlMetrics.getOrDefault(accumulator, 0L);
    }

    /** The records read of all shuffles together. */
    PerPartition shuffleReads() {
        return shuffleReads;
    }

    PerPartition readsOf(Exchange exchange) {
        return exchangeReads.getOrDefault(exchange.node().metrics().get(PlanNode.RECORDS_READ), new PerPartition());
    }
}
