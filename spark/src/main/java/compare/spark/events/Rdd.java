package compare.spark.events;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An RDD that a stage computes.
 *
 * @param kind its class, unless the job named it
 * @param operation the call that made it, such as {@code reduceByKey}
 */
record Rdd(int id, String kind, String operation, int partitions, boolean persisted) {
    private static final Pattern SCOPE_NAME = Pattern.compile("\"name\":\"([^\"\\\\]*)");
    private static final Set<String> SHUFFLED =
            Set.of("ShuffledRDD", "ShuffledRowRDD", "CoGroupedRDD", "SubtractedRDD");

    static Rdd from(JsonNode json) {
        String kind = json.path("Name").asText();
        Matcher scope = SCOPE_NAME.matcher(json.path("Scope").asText());
        JsonNode storage = json.path("Storage Level");
        return new Rdd(
                json.path("RDD ID").asInt(),
                kind,
                scope.find() ? scope.group(1).strip() : kind,
                json.path("Number of Partitions").asInt(),
                storage.path("Use Memory").asBoolean()
                        || storage.path("Use Disk").asBoolean());
    }

    boolean readsShuffle() {
        return SHUFFLED.contains(kind);
    }
}
