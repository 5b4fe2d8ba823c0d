package compare.report;

import compare.check.findings.Findings;
import compare.common.Engine;
import compare.common.metrics.Dataflow;
import compare.common.metrics.Shuffle;
import compare.common.metrics.Shuffle.Cargo;
import compare.common.metrics.Shuffle.Combining;
import compare.common.metrics.Shuffle.HotKey;
import compare.common.metrics.Stage;
import compare.common.workload.Strategy;
import compare.common.workload.Workload;
import compare.model.Comparison;
import compare.model.Difference;
import compare.model.InputSummary;
import compare.model.Inspection;
import compare.model.KeyProfile;
import compare.model.Report;
import compare.model.Run;
import compare.model.Setup;
import compare.model.SuiteReport;
import compare.model.SuiteReport.Check;
import compare.model.SuiteReport.Marks;
import compare.model.SuiteReport.Status;
import compare.model.Verdict;
import compare.model.search.ShrunkCase;
import compare.model.search.StressGrid;
import compare.model.search.StressGrid.Trial;
import compare.model.text.Shell;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reports with figures that a test chooses, for the shapes that no small real run has. */
public final class Samples {
    public static final Setup SETUP =
            new Setup(List.of("run", "--workload", "count"), Map.of("compare", "0.1.0"), Map.of());

    private Samples() {}

    public static Shuffle raw(List<Long> partitions, HotKey... keys) {
        return shuffle(sum(partitions), Combining.NONE, partitions).withHotKeys(List.of(keys));
    }

    public static Shuffle shuffle(long mapped, Combining combining, List<Long> partitions) {
        long records = sum(partitions);
        return new Shuffle(
                "job",
                0,
                List.of(1),
                mapped,
                records,
                18 * records,
                partitions,
                partitions.size(),
                "HashPartitioner",
                null,
                combining,
                new Shuffle.Spills(0, null, null, null),
                List.of(partitions, partitions),
                null,
                new Cargo(Shuffle.Side.LEFT, Shuffle.KeyedBy.KEY, mapped == records));
    }

    public static Run run(Engine engine, Strategy strategy, Shuffle... shuffles) {
        List<Stage> stages = List.of(
                new Stage(0, "job", "map", 4, 0, 250L, List.of(new Stage.Step("read", 1000L)), List.of()),
                new Stage(1, "job", "reduce", 4, 0, null, List.of(new Stage.Step("reduce", null)), List.of()));
        Dataflow dataflow = new Dataflow(
                1000L,
                101L,
                stages,
                List.of(Dataflow.JoinMethod.BROADCAST),
                List.of(new Dataflow.Broadcast(5L, null)),
                null,
                List.of(new Dataflow.CacheStep("cache()", "not cached yet", null)),
                Map.of(),
                List.of(),
                "the plan");
        return new Run(engine, strategy, null, Verdict.IDENTICAL, null, 101L, List.of(shuffles), dataflow, null);
    }

    public static Comparison comparison(List<Run> runs, Difference... differences) {
        Verdict verdict = Stream.concat(
                        runs.stream().map(Run::verdict), Stream.of(differences).map(Difference::verdict))
                .reduce(Verdict.IDENTICAL, Verdict::worse);
        return new Comparison(
                verdict,
                "count: rows per key.",
                "The summary.",
                Workload.COUNT,
                List.of(),
                runs,
                List.of(new Comparison.Skipped(Engine.SPARK, Strategy.IN_MAPPER, "does not apply")),
                List.of(differences),
                null,
                null,
                Findings.of(Workload.COUNT, runs, null, SETUP.arguments()),
                null,
                null,
                SETUP,
                null,
                null,
                null);
    }

    public static Comparison skewed(String hotKey) {
        return comparison(List.of(run(
                Engine.MAPREDUCE,
                Strategy.NO_COMBINE,
                raw(List.of(850L, 50L, 50L, 50L), new HotKey(hotKey, 0, 800L), new HotKey("cold", 1, 2L)))));
    }

    public static Difference difference(String key, String left, String right) {
        return new Difference(
                "mine",
                "theirs",
                9,
                8,
                1,
                0,
                1,
                0,
                null,
                List.of("key"),
                List.of(new Difference.ValueColumn("n", 1)),
                List.of(
                        new Difference.Row(Arrays.asList(key), Arrays.asList(left), Arrays.asList(right), List.of(0)),
                        new Difference.Row(List.of("lone"), List.of("7"), null, List.of())),
                List.of("A likely cause."));
    }

    /** A comparison with every section, and with the text wherever a user's text can stand. */
    public static Comparison everything(String text) {
        Difference difference = difference(text, text, text + "!");
        Comparison skewed = skewed(text);
        List<Run> runs = List.of(
                skewed.runs().get(0),
                new Run(
                        Engine.SPARK,
                        null,
                        text,
                        Verdict.FAILED,
                        "The task said:\n" + text,
                        null,
                        null,
                        Dataflow.UNKNOWN,
                        null));
        StressGrid stress = new StressGrid(
                1,
                List.of(
                        new Trial(
                                Engine.MAPREDUCE,
                                "combiner-many",
                                StressGrid.Result.CHANGED,
                                text,
                                difference,
                                "A bug.",
                                "compare run " + Shell.word(text),
                                null),
                        new Trial(
                                Engine.SPARK,
                                "broadcast",
                                StressGrid.Result.NOT_TRIED,
                                "no join",
                                null,
                                null,
                                null,
                                null)));
        ShrunkCase shrunk = new ShrunkCase(
                List.of(new ShrunkCase.Input(text, List.of(text))),
                200,
                1,
                true,
                List.of(new ShrunkCase.Answer("Spark", List.of(text))),
                difference);
        InputSummary input = new InputSummary(
                text, "CSV", 1, 1000, 2, List.of(new InputSummary.ColumnSummary(text, "text", 3)), List.of());
        KeyProfile keys =
                new KeyProfile(1000, 101, null, null, List.of(new KeyProfile.KeyWeight(text, 800, null, null)));
        return new Comparison(
                Verdict.FAILED,
                text,
                text,
                Workload.COUNT,
                List.of(input),
                runs,
                skewed.skipped(),
                List.of(difference),
                null,
                keys,
                skewed.findings(),
                stress,
                shrunk,
                new Setup(List.of("run", text), Map.of(), Map.of(text, text)),
                null,
                null,
                null);
    }

    public static SuiteReport suite(String name) {
        return new SuiteReport(
                name,
                List.of(
                        new Check(name, null, Status.PASSED, List.of(), new Marks(2, 2), skewed("hot")),
                        new Check(
                                name,
                                null,
                                Status.FAILED,
                                List.of("Too many records: " + name),
                                new Marks(0.5, 3),
                                comparison(List.of(), difference("moose", "4711", "4712"))),
                        new Check("broken", null, Status.UNDECIDED, List.of("No file.\nLook again."), null, null)),
                SETUP);
    }

    public static Inspection inspection(String name) {
        Run run = skewed("hot").runs().get(0);
        return new Inspection(
                List.of(
                        new Inspection.Job(
                                name,
                                Engine.MAPREDUCE,
                                name,
                                "succeeded",
                                run.shuffles(),
                                run.dataflow(),
                                Findings.ofLogged(Engine.MAPREDUCE, run.shuffles())),
                        new Inspection.Job(
                                "events", Engine.SPARK, name, "unfinished", List.of(), Dataflow.UNKNOWN, List.of())),
                SETUP);
    }

    public static List<Report> eachKind(String text) {
        return List.of(everything(text), suite(text), inspection(text));
    }

    private static long sum(List<Long> partitions) {
        return partitions.stream().mapToLong(Long::longValue).sum();
    }
}
