package compare.mapreduce.probe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URLDecoder;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/**
 * The names of the classes or Streaming commands that make up a job; null where they are not known.
 *
 * @param combiner also null if the job has none
 * @param sideOutputs whether it writes records that no counter sees
 */
public record JobParts(
        @Nullable String mapper,
        @Nullable String combiner,
        @Nullable String partitioner,
        @Nullable String reducer,
        boolean sideOutputs) {
    public static final JobParts UNKNOWN = new JobParts(null, null, null, null, false);

    /** The properties that name a combiner, in the new API and in the old. */
    public static final List<String> COMBINER_PROPERTIES =
            List.of(MRJobConfig.COMBINE_CLASS_ATTR, "mapred.combiner.class");

    public static JobParts of(Configuration job) {
        return new JobParts(
                requireNonNullElse(
                        part(job, "map", List.of(MRJobConfig.MAP_CLASS_ATTR, "mapred.mapper.class")), "identity"),
                part(job, "combine", COMBINER_PROPERTIES),
                requireNonNullElse(
                        part(job, "partition", List.of(MRJobConfig.PARTITIONER_CLASS_ATTR, "mapred.partitioner.class")),
                        "HashPartitioner"),
                requireNonNullElse(
                        part(job, "reduce", List.of(MRJobConfig.REDUCE_CLASS_ATTR, "mapred.reducer.class")),
                        "identity"),
                job.get("mapreduce.multipleoutputs") != null || job.get("mo.namedOutputs") != null);
    }

    public static boolean isStreaming(Configuration job) {
        return job.getRaw("stream.map.streamprocessor") != null || job.getRaw("stream.reduce.streamprocessor") != null;
    }

    private static @Nullable String part(Configuration job, String step, List<String> properties) {
        for (String property : properties) {
            String type = job.get(property);
            if (type != null) {
                String command = job.getRaw("stream." + step + ".streamprocessor");
                return command == null ? type.replaceAll(".*[.$]", "") : URLDecoder.decode(command, UTF_8);
            }
        }
        return null;
    }
}
