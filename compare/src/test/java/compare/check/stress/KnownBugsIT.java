package compare.check.stress;

import static org.assertj.core.api.Assertions.assertThat;

import compare.Engines;
import compare.Examples;
import compare.model.Comparison;
import compare.model.search.StressGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole default stress run over each wrong example, and over jobs that must raise no alarm. */
class KnownBugsIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "WrongMeanOfMeans, combiner-many, mean of means",
        "WrongCountingCombiner, combiner-many, counts its values",
        "WrongCombinerReliance, combiner-never, relies on the combiner",
        "WrongKeyChangingCombiner, combiner-never, changes the key",
        "WrongHeaderSkip, several-splits, header once per split",
        "WrongStaticAccumulator, isolated-tasks, a static field",
        "WrongEnumKey, several-splits + isolated-tasks, hash of an enum",
        "WrongFirstValue, value-order, takes the first"
    })
    void aWrongMapReduceJobIsCaughtWithItsCause(String job, String condition, String cause) throws IOException {
        assertCaught(stress("--mapreduce", Examples.mapReduce(job), Examples.rows(600)), condition, cause);
    }

    @Test
    void aSubtractionOnSparkIsCaught() throws IOException {
        assertCaught(
                stress("--spark", Examples.spark("SubtractByKey"), Examples.rows(600)),
                "input-partitions",
                "subtraction");
    }

    @Tag("heavy")
    @ParameterizedTest
    @ValueSource(strings = {"Count", "InMapperCount", "Mean", "WordCount"})
    void aRightMapReduceJobRaisesNoAlarm(String job) throws IOException {
        assertNoAlarm(stress("--mapreduce", Examples.mapReduce(job), Examples.rows(600)));
    }

    @Tag("heavy")
    @ParameterizedTest
    @ValueSource(strings = {"Count", "Mean", "WordCountGroupByKey", "WordCountReduceByKey"})
    void aRightSparkJobRaisesNoAlarm(String job) throws IOException {
        assertNoAlarm(stress("--spark", Examples.spark(job), Examples.rows(600)));
    }

    @Tag("heavy")
    @ParameterizedTest
    @CsvSource({"wordcount, ''", "grep, '1[0-9]'", "secondarysort, ''"})
    void apachesJobsRaiseNoAlarm(String job, String argument) throws IOException {
        String pairs =
                Examples.rows(600).replace("a,", "1 ").replace("b,", "2 ").replace("c,", "3 ");
        assertNoAlarm(stress("--mapreduce", Examples.apache(job) + " " + argument, pairs));
    }

    @Tag("heavy")
    @Test
    void theExampleJoinRaisesNoAlarm() throws IOException {
        Files.writeString(folder.resolve("right.csv"), "a,x\na,y\nc,z\n");
        assertNoAlarm(stress(
                "--mapreduce",
                Examples.mapReduce("Join").replace("{input}", "{input} {right}"),
                Examples.rows(600),
                "--spark",
                Examples.spark("Join").replace("{input}", "{input} {right}"),
                "--right",
                "right.csv"));
    }

    private Comparison stress(String side, String command, String rows, String... more) throws IOException {
        Files.writeString(folder.resolve("rows.txt"), rows);
        return Engines.run(
                        folder,
                        Stream.concat(Stream.of("--input", "rows.txt", side, command, "--stress"), Stream.of(more))
                                .toArray())
                .comparison();
    }

    private static void assertCaught(Comparison comparison, String condition, String cause) {
        assertThat(comparison.verdict().exitStatus()).as(comparison.summary()).isEqualTo(1);
        List<StressGrid.Trial> faults = comparison.stress().trials().stream()
                .filter(trial -> trial.likelyBug() != null)
                .toList();
        assertThat(faults).as(faults.toString()).anySatisfy(fault -> {
            assertThat(fault.condition()).isEqualTo(condition);
            assertThat(fault.likelyBug()).contains(cause);
        });
    }

    private static void assertNoAlarm(Comparison comparison) {
        assertThat(comparison.verdict().exitStatus()).as(comparison.toString()).isZero();
        assertThat(comparison.stress().trials())
                .filteredOn(trial -> trial.result() == StressGrid.Result.SAME)
                .as("the repeat, and conditions that occurred")
                .hasSizeGreaterThan(2);
    }
}
