package compare.check.stress;

import static org.assertj.core.api.Assertions.assertThat;

import compare.Cli;
import compare.Engines;
import compare.Examples;
import compare.check.Outcome;
import compare.model.Comparison;
import compare.model.Verdict;
import compare.model.search.StressGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StressIT {
    @TempDir
    Path folder;

    @BeforeEach
    void writeInput() throws IOException {
        Files.writeString(folder.resolve("rows.csv"), Examples.rows(600));
    }

    private Outcome stress(String side, String command, Object... more) {
        return Engines.run(
                folder,
                Stream.concat(Stream.of("--input", "rows.csv", side, command, "--stress"), Stream.of(more))
                        .toArray());
    }

    private static List<StressGrid.Trial> faults(Comparison comparison) {
        return comparison.stress().trials().stream()
                .filter(trial -> trial.likelyBug() != null)
                .toList();
    }

    @Test
    void aMeanOfMeansPassesAPlainRunAndIsCaughtByTheCombiner() {
        Comparison comparison = stress(
                        "--mapreduce",
                        Examples.mapReduce("WrongMeanOfMeans"),
                        "--workload",
                        "average",
                        "--no-header",
                        "--key",
                        1,
                        "--value",
                        2,
                        "--condition",
                        "combiner-many")
                .comparison();

        assertThat(comparison.runs().get(0).verdict().agrees())
                .as(comparison.toString())
                .isTrue();
        assertThat(comparison.verdict()).isEqualTo(Verdict.DIFFERENT);
        assertThat(faults(comparison)).singleElement().satisfies(fault -> {
            assertThat(fault.likelyBug()).contains("mean of means");
            assertThat(fault.replay()).endsWith("--stress --condition combiner-many");
        });
    }

    @Test
    void aJobThatDiffersFromItselfIsNonDeterministic() {
        Comparison comparison = stress("--spark", "echo a$$ > {output}").comparison();

        assertThat(comparison.verdict()).isEqualTo(Verdict.DIFFERENT);
        assertThat(faults(comparison))
                .extracting(StressGrid.Trial::result)
                .containsExactly(StressGrid.Result.NON_DETERMINISTIC);
    }

    @Test
    void aConditionThatDidNotOccurIsNotTried() {
        Comparison comparison = stress("--mapreduce", "cp {input} {output}").comparison();

        assertThat(comparison.stress().trials())
                .filteredOn(trial -> !trial.condition().equals("repeat"))
                .hasSize(8)
                .allMatch(trial -> trial.result() == StressGrid.Result.NOT_TRIED);
    }

    @Test
    void bothSidesOfAJoinShrinkToWholeRecordsUnderTheirHeaders() throws IOException {
        String filler = "x,1\n".repeat(40);
        Files.writeString(folder.resolve("left.csv"), "k,v\n" + filler + "needle,\"two\nlines\"\n" + filler);
        Files.writeString(folder.resolve("right.csv"), "k,w\n" + filler + "thread,2\n");

        Outcome result = Engines.run(
                folder,
                "--input",
                "left.csv",
                "--right",
                "right.csv",
                "--shrink",
                "--mapreduce",
                ": {input} {right}; echo fine > {output}",
                "--spark",
                "if grep -q needle {input} && grep -q thread {right}; then echo off; else echo fine; fi > {output}");

        Path shrunk = result.attachments().get("shrunk");
        assertThat(shrunk.resolve("left.csv")).hasContent("k,v\nneedle,\"two\nlines\"\n");
        assertThat(shrunk.resolve("right.csv")).hasContent("k,w\nthread,2\n");
        assertThat(result.comparison().shrunk().minimal()).isTrue();
        assertThat(Cli.in(folder)
                        .call("check", shrunk.resolve("compare.yaml"))
                        .exits(1)
                        .out())
                .contains("off");
    }
}
