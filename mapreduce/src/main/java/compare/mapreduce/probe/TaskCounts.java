package compare.mapreduce.probe;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskCounter;

/**
 * The counters of one task that a measurement uses, small enough to hold for every task of a large job.
 *
 * @param own the job's own counters, by group and name
 */
public record TaskCounts(Map<Enum<?>, Long> known, Map<String, Long> own) {
    private static final Pattern NOT_OWN =
            Pattern.compile("org\\.apache\\.hadoop\\.mapred(uce)?\\..*|compare\\.mapreduce\\..*|Shuffle Errors");

    public static TaskCounts from(Counters counters) {
        Map<Enum<?>, Long> known = new HashMap<>();
        Stream.<Enum<?>>concat(Stream.of(TaskCounter.values()), Stream.of(ProbeCounter.values()))
                .forEach(counter ->
                        known.put(counter, counters.findCounter(counter).getValue()));
        known.values().removeIf(value -> value == 0);
        Map<String, Long> own = new HashMap<>();
        for (CounterGroup group : counters) {
            if (!NOT_OWN.matcher(group.getName()).matches()) {
                group.forEach(
                        counter -> own.put((group.getName() + "." + counter.getName()).intern(), counter.getValue()));
            }
        }
        return new TaskCounts(Map.copyOf(known), Map.copyOf(own));
    }

    public long of(Enum<?> counter) {
        return known.getOrDefault(counter, 0L);
    }
}
