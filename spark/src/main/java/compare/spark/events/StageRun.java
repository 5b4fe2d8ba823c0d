package compare.spark.events;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A stage that was submitted, over all its attempts. */
final class StageRun {
    private final int id;
    private final String name;
    private final int parents;
    private final List<Rdd> rdds = new ArrayList<>();
    private final TaskTotals tasks = new TaskTotals();
    private final List<StageRun> readers = new ArrayList<>();
    private final List<StageRun> cacheSources = new ArrayList<>();

    StageRun(JsonNode info) {
        id = info.path("Stage ID").asInt();
        name = info.path("Stage Name").asText();
        parents = info.path("Parent IDs").size();
        info.path("RDD Info").forEach(rdd -> rdds.add(Rdd.from(rdd)));
        rdds.sort(Comparator.comparingInt(Rdd::id));
    }

    int id() {
        return id;
    }

    String name() {
        return name;
    }

    /** The number of shuffles that it depends on. */
    int parents() {
        return parents;
    }

    /** In the order in which they were made, which is the order in which records pass them. */
    List<Rdd> rdds() {
        return rdds;
    }

    int partitions() {
        return rdds.isEmpty() ? tasks.succeeded() : rdds.get(rdds.size() - 1).partitions();
    }

    TaskTotals tasks() {
        return tasks;
    }

    /** The stages that depend on its shuffle. */
    List<StageRun> readers() {
        return readers;
    }

    /** The earlier stages that computed the persisted RDDs in it. */
    List<StageRun> cacheSources() {
        return cacheSources;
    }

    /** PySpark hands the JVM pickled batches, which Spark then counts as records. */
    boolean runsPythonRdd() {
        return rdds.stream()
                .anyMatch(rdd -> rdd.kind().equals("PythonRDD") || rdd.kind().equals("PairwiseRDD"));
    }
}
