package compare.run;

import compare.common.CompareException;
import compare.common.Engine;
import compare.common.metrics.Dataflow;
import compare.common.metrics.Measurement;
import compare.common.metrics.Shuffle;
import compare.common.worker.Outcome;
import compare.common.worker.RunRequest;
import compare.common.workload.Computation;
import compare.common.workload.Strategy;
import compare.common.workload.Workload;
import compare.database.Database;
import compare.diff.Comparer;
import compare.diff.Digest;
import compare.diff.Table;
import compare.findings.Findings;
import compare.input.UserPath;
import compare.model.Comparison;
import compare.model.Difference;
import compare.model.Run;
import compare.model.Verdict;
import compare.process.Lanes;
import compare.process.Workspace;
import compare.reference.HotKeyPlacer;
import compare.reference.KeyCensus;
import compare.reference.Reference;
import compare.reference.ResultColumns;
import compare.stage.StagedInput;
import compare.stage.Staging;
import compare.stage.StagingRequest;
import compare.text.Figures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Runs a built-in workload on both engines, and checks every run against the reference. */
final class WorkloadComparison {
    private final Runner runner;
    private final Workspace workspace;
    private final RunOptions options;
    private final Workload workload;
    private final List<Difference> differences = new ArrayList<>();
    private final Map<String, Path> attachments = new LinkedHashMap<>();

    WorkloadComparison(Runner runner, RunOptions options, Workload workload) {
        this.runner = runner;
        this.workspace = runner.workspace();
        this.options = options;
        this.workload = workload;
    }

    Runner.Result run() {
        options.refuseWithoutJob();
        Plan plan = Plan.of(workload, options.builtIn);
        Map<String, String> settings = settings(plan);
        StagingRequest request = options.staging(
                workload,
                input(),
                path(options.builtIn.right),
                plan.strategies().contains(Strategy.SALTED));
        request.check();
        runner.expectSizeOf(
                Stream.of(request.input(), request.right())
                        .filter(Objects::nonNull)
                        .toList(),
                options.generating);
        Path work = workspace.folder("run");
        try (Lanes lanes = new Lanes(workspace.memory())) {
            // Spark is the last to be ready, so it starts first.
            for (Engine engine : List.of(Engine.SPARK, Engine.MAPREDUCE)) {
                if (!plan.on(engine).isEmpty()) {
                    workspace.warmUp(engine);
                }
            }
            try (Database database = workspace.database()) {
                workspace.progress("Reading the input");
                StagedInput staged = Staging.stage(database, request, Files.createDirectory(work.resolve("staged")));
                return compare(database, lanes, plan, staged, work, settings);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            FileUtils.deleteQuietly(work.toFile());
        }
    }

    private Runner.Result compare(
            Database database, Lanes lanes, Plan asked, StagedInput staged, Path work, Map<String, String> settings)
            throws IOException {
        Computation computation = staged.computation();
        // A join's keys are counted first, to refuse one that would explode before any engine works on it.
        KeyCensus joinKeys = workload == Workload.JOIN ? KeyCensus.take(database, computation) : null;
        Plan plan = joinKeys == null
                ? asked
                : asked.within(workspace.memory(), computation.requireRight(), joinKeys.profile());
        List<EngineRun> started = start(lanes, plan, computation, work);
        long rows = Reference.compute(database, computation);
        KeyCensus census = joinKeys == null ? KeyCensus.take(database, computation) : joinKeys;
        ResultColumns columns = new ResultColumns(staged);
        String digest = runner.detail() == Runner.Detail.SHOWN ? null : Digest.of(database, columns.stable());
        List<Run> runs = started.stream().map(run -> verify(database, run, columns)).toList().stream()
                .map(run -> withHotKeys(run, database, computation, census))
                .sorted(Comparator.comparingInt(run -> plan.strategies().indexOf(run.strategy())))
                .toList();
        Verdict verdict = runs.stream().map(Run::verdict).reduce(Verdict::worse).orElseThrow();
        if (verdict.agrees() && runner.detail() == Runner.Detail.FILES) {
            workspace.progress("Writing the result");
            columns.writeJsonLines(database, attach("result.jsonl"));
        }
        return new Runner.Result(
                new Comparison(
                        verdict,
                        subject(computation),
                        Summary.of(runs, Reference.TITLE, rows),
                        workload,
                        staged.inputs(),
                        runs,
                        plan.allSkipped(),
                        differences,
                        verdict.agrees() ? digest : null,
                        census.profile(),
                        Findings.of(workload, runs, census.profile(), options.arguments()),
                        null,
                        null,
                        options.setup(settings)),
                attachments);
    }

    private List<EngineRun> start(Lanes lanes, Plan plan, Computation computation, Path work) throws IOException {
        Path evidence = attach("evidence");
        List<EngineRun> started = new ArrayList<>();
        for (Engine engine : Engine.values()) {
            for (Strategy strategy : plan.on(engine)) {
                String name = engine.label() + "-" + strategy.label();
                RunRequest request = new RunRequest(
                        computation,
                        strategy,
                        options.builtIn.partitions(),
                        options.builtIn.repartition(),
                        options.engines.tuning(engine),
                        work.resolve(name).toString(),
                        Files.createDirectories(evidence.resolve(name)).toString());
                started.add(EngineRun.start(workspace, lanes, engine, request, options.engines.timeout));
            }
        }
        return started;
    }

    private Run verify(Database database, EngineRun run, ResultColumns columns) {
        Strategy strategy = run.request().strategy();
        Outcome outcome = Lanes.await(run.outcome());
        if (outcome instanceof Outcome.Failed failed) {
            return new Run(run.engine(), strategy, null, Verdict.FAILED, failed.cause(), null, null, Dataflow.UNKNOWN);
        }
        Measurement measured = ((Outcome.Succeeded) outcome).measurement();
        workspace.progress("Checking " + run.title());
        Path differing = runner.detail() == Runner.Detail.FILES
                ? workspace.folder("differences").resolve("rows")
                : null;
        Difference difference = Comparer.compare(
                database,
                run.result(),
                new Table(Reference.TITLE, Reference.TABLE),
                columns.keys(),
                columns.values(),
                differing);
        if (difference.verdict() != Verdict.IDENTICAL) {
            differences.add(difference);
        }
        if (differing != null && !difference.verdict().agrees()) {
            attachments.put("differences-" + run.engine().label() + "-" + strategy.label() + ".jsonl", differing);
        }
        return new Run(
                run.engine(),
                strategy,
                null,
                difference.verdict(),
                null,
                difference.leftRows(),
                measured.shuffles(),
                measured.dataflow());
    }

    private Run withHotKeys(Run run, Database database, Computation computation, KeyCensus census) {
        if (run.engine() != Engine.SPARK || run.shuffles() == null) {
            return run;
        }
        HotKeyPlacer placer = new HotKeyPlacer(database, computation, census, workspace.spark());
        List<Shuffle> shuffles = run.shuffles().stream().map(placer::place).toList();
        return new Run(
                run.engine(), run.strategy(), null, run.verdict(), null, run.resultRows(), shuffles, run.dataflow());
    }

    private Path attach(String name) {
        Path file = workspace.folder("attachment").resolve(name);
        attachments.put(name, file);
        return file;
    }

    private @Nullable UserPath input() {
        if (options.inputs.size() > 1) {
            throw new CompareException(
                    "A built-in workload takes one --input. Give a folder or a quoted glob for several files, and --right for the other side of a join.");
        }
        return path(options.inputs.isEmpty() ? null : options.inputs.get(0));
    }

    private @Nullable UserPath path(@Nullable String given) {
        return given == null ? null : new UserPath(runner.base(), given);
    }

    private Map<String, String> settings(Plan plan) {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("splits", Integer.toString(options.builtIn.splits()));
        settings.put("partitions", Integer.toString(options.builtIn.partitions()));
        if (plan.strategies().contains(Strategy.REPARTITION)) {
            settings.put("repartition", Integer.toString(options.builtIn.repartition()));
        }
        if (workload == Workload.JOIN) {
            settings.put("join type", options.builtIn.joinType.label());
        }
        return settings;
    }

    private String subject(Computation computation) {
        String what = workload == Workload.SKEWCOUNT ? Workload.COUNT.summary() : workload.summary();
        return workload.label() + ": " + what + ". "
                + Figures.count(computation.left().rows(), "row") + ", "
                + Figures.count(computation.left().files().size(), "split") + ", "
                + Figures.count(options.builtIn.partitions(), "partition") + ".";
    }
}
