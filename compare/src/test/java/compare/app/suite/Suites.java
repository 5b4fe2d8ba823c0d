package compare.app.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import compare.common.Engine;
import compare.common.metrics.Dataflow;
import compare.common.metrics.Shuffle;
import compare.model.Comparison;
import compare.model.Run;
import compare.model.Setup;
import compare.model.Verdict;
import compare.model.search.StressGrid;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Suites from text, and comparisons with the figures that a test needs. */
final class Suites {
    private Suites() {}

    static Suite read(String yaml) {
        return read(yaml.getBytes(UTF_8));
    }

    static Suite read(byte[] yaml) {
        try {
            return Suite.of(Yaml.read("suite.yaml", new ByteArrayInputStream(yaml)), "suite.yaml", Path.of(""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static SuiteCheck check(String keys) {
        return read("checks:\n  - {name: one, " + keys + "}").checks().get(0);
    }

    static Shuffle shuffle(Long beforeCombine, Long bytes, long... partitions) {
        List<Long> sizes = partitions.length == 0
                ? null
                : Arrays.stream(partitions).boxed().toList();
        Long records = partitions.length == 0 ? null : Arrays.stream(partitions).sum();
        return new Shuffle(
                "job",
                0,
                List.of(),
                beforeCombine,
                records,
                bytes,
                sizes,
                null,
                null,
                null,
                Shuffle.Combining.UNKNOWN,
                null,
                null,
                null,
                null);
    }

    static Run run(Engine engine, Shuffle... shuffles) {
        return new Run(engine, null, "job", Verdict.IDENTICAL, null, 3L, List.of(shuffles), Dataflow.UNKNOWN, null);
    }

    static Run joining(Dataflow.JoinMethod... joins) {
        Dataflow flow = new Dataflow(
                null, null, List.of(), List.of(joins), List.of(), null, List.of(), Map.of(), List.of(), null);
        return new Run(Engine.SPARK, null, "job", Verdict.IDENTICAL, null, 3L, List.of(), flow, null);
    }

    static Run unmeasured(Engine engine) {
        return new Run(engine, null, "job", Verdict.IDENTICAL, null, 3L, null, Dataflow.UNKNOWN, null);
    }

    static Comparison comparison(String digest, StressGrid stress, Run... runs) {
        return new Comparison(
                Verdict.IDENTICAL,
                "",
                "",
                null,
                List.of(),
                List.of(runs),
                List.of(),
                List.of(),
                digest,
                null,
                List.of(),
                stress,
                null,
                new Setup(List.of(), Map.of(), Map.of()),
                null,
                null,
                null);
    }

    static Comparison comparison(Run... runs) {
        return comparison("same", null, runs);
    }
}
