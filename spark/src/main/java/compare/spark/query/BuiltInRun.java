package compare.spark.query;

import compare.common.Engine;
import compare.common.metrics.Dataflow;
import compare.common.metrics.Measurement;
import compare.common.metrics.Shuffle;
import compare.common.worker.Outcome;
import compare.common.worker.RunRequest;
import compare.common.worker.Tuning;
import compare.common.workload.Computation;
import compare.spark.events.Execution;
import compare.spark.events.Measurer;
import compare.spark.events.log.EventLog;
import compare.spark.session.EventRecording;
import compare.spark.session.LocalSettings;
import compare.spark.session.Sessions;
import compare.spark.tap.Watch;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.apache.spark.sql.SparkSession;

/** One workload under one strategy: runs it, records Spark's events, and measures them. */
public final class BuiltInRun {
    private static final String LOG_NAME = "spark-events";

    private final RunRequest request;
    private final Tuning tuning;
    private final Computation computation;
    private final java.nio.file.Path evidence;

    public BuiltInRun(RunRequest request) {
        this.request = request;
        tuning = request.tuning();
        computation = request.computation();
        evidence = java.nio.file.Path.of(request.evidenceFolder());
    }

    public Outcome on(Sessions sessions) throws IOException, TimeoutException {
        Query query = computation.workload().program(Engine.SPARK, Query.class);
        Map<String, String> settings = new HashMap<>(query.settings(computation));
        settings.putAll(tuning.smallBuffers() ? LocalSettings.spillAfter(spillRecords()) : Map.of());
        settings.putAll(tuning.settings());
        SparkSession session = sessions.open(settings, tuning.failTask());
        StrategySettings.of(request).forEach(session.conf()::set);
        session.sparkContext()
                .setCallSite(computation.workload().label() + ", "
                        + request.strategy().label());

        QueryRun run = new QueryRun(session, request);
        EventRecording recording = new EventRecording(session.sparkContext(), evidence, LOG_NAME);
        recording.tap(new Watch(tuning.trace(), keyColumns()));
        try {
            query.run(run);
        } finally {
            session.catalog().clearCache();
            recording.finish();
        }

        List<Execution> executions = new EventLog(evidence.resolve(LOG_NAME)).executions();
        Measurement measured = Measurer.asOneRun(executions);
        Files.writeString(evidence.resolve("plan.txt"), measured.dataflow().plan() + "\n");
        if (!StrategyCheck.followed(request.strategy(), measured)) {
            return new Outcome.Failed("Spark's executed plan does not follow the strategy "
                    + request.strategy().label() + ". Remove any Spark setting that overrides it.\n"
                    + measured.dataflow().plan());
        }
        return new Outcome.Succeeded(annotated(measured, run.cacheLog().steps(executions)));
    }

    /** Adds what the events cannot say, since only a built-in run knows what its operators are for. */
    private Measurement annotated(Measurement measured, List<Dataflow.CacheStep> cacheSteps) {
        Dataflow flow = measured.dataflow();
        List<Shuffle> shuffles = measured.shuffles();
        Long saltCopies = shuffles.stream()
                .filter(shuffle -> String.valueOf(shuffle.partitioning()).contains(QueryRun.RIGHT_SALT))
                .findFirst()
                .map(Shuffle::records)
                .orElse(null);
        List<String> notes = new ArrayList<>(flow.notes());
        if (StrategySettings.lowersSkewThresholds(request)) {
            notes.add(StrategySettings.SKEW_NOTE);
        }
        if (tuning.smallBuffers()) {
            notes.add(LocalSettings.spillNote(spillRecords()));
        }
        return new Measurement(shuffles, flow.with(saltCopies, cacheSteps, notes));
    }

    /** Any further column that a shuffle is partitioned by is a salt or a value. */
    private int keyColumns() {
        return (int) computation.resultColumns().stream()
                .takeWhile(column -> column.name().matches("k\\d+"))
                .count();
    }

    /** Few enough for small input to spill, and never so few that large input opens thousands of files. */
    private long spillRecords() {
        long rows = computation.left().rows()
                + (computation.right() == null ? 0 : computation.requireRight().rows());
        return Math.max(10, rows / 200);
    }
}
