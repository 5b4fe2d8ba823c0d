package compare.spark.query;

import compare.common.metrics.Dataflow;
import compare.common.metrics.Dataflow.CacheStep;
import compare.common.workload.Workload;
import compare.spark.events.Execution;
import compare.spark.events.Measurer;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.execution.CachedData;
import scala.Option;

/** Takes the derived table of {@link Workload#REUSE} through its life, and asks Spark what became of it at each step. */
final class CacheLesson {
    private final Dataset<Row> table;
    private final boolean cached;
    private final List<String> states = new ArrayList<>();

    CacheLesson(Dataset<Row> table, boolean cached) {
        this.table = table;
        this.cached = cached;
    }

    void around(Runnable aggregates) {
        if (!cached) {
            aggregates.run();
            return;
        }
        try {
            table.cache();
            states.add(state());
            // count() would materialise it too, but through a shuffle of its own.
            table.write().format("noop").mode("append").save();
            states.add(state());
            aggregates.run();
        } finally {
            table.unpersist(true);
        }
        states.add(state());
    }

    List<CacheStep> steps(List<Execution> executions) {
        List<Dataflow> flows = executions.stream()
                .map(execution -> Measurer.asOneRun(List.of(execution)).dataflow())
                .toList();
        List<CacheStep> uses = List.of(
                use("count per key", flows.get(flows.size() - 2)), use("sum per key", flows.get(flows.size() - 1)));
        if (!cached) {
            return uses;
        }
        return List.of(
                new CacheStep("cache()", states.get(0), null),
                new CacheStep("first action", states.get(1), flows.get(0).recordsRead()),
                uses.get(0),
                uses.get(1),
                new CacheStep("unpersist()", states.get(2), null));
    }

    private static CacheStep use(String action, Dataflow flow) {
        boolean fromCache = flow.stages().stream()
                .flatMap(stage -> stage.steps().stream())
                .anyMatch(step -> step.operator().equals("InMemoryTableScan"));
        return new CacheStep(
                action, fromCache ? "read by InMemoryTableScan" : "computed from the source", flow.recordsRead());
    }

    private String state() {
        SparkSession session = (SparkSession) table.sparkSession();
        Option<CachedData> entry = session.sharedState()
                .cacheManager()
                .lookupCachedData(session, table.queryExecution().normalized());
        if (entry.isEmpty()) {
            return "released";
        }
        return entry.get().cachedRepresentation().cacheBuilder().isCachedColumnBuffersLoaded()
                ? "materialised"
                : "not cached yet";
    }
}
