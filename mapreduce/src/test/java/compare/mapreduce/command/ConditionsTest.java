package compare.mapreduce.command;

import static compare.common.probe.Condition.COMBINER_MANY;
import static compare.common.probe.Condition.COMBINER_NEVER;
import static compare.common.probe.Condition.COMBINER_ONCE;
import static compare.common.probe.Condition.ISOLATED_TASKS;
import static compare.common.probe.Condition.ONE_SPLIT;
import static compare.common.probe.Condition.OTHER_REDUCERS;
import static compare.common.probe.Condition.SEVERAL_SPLITS;
import static compare.common.probe.Condition.TINY_SPLITS;
import static compare.common.probe.Condition.VALUE_ORDER;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import compare.common.probe.Condition;
import compare.common.probe.Occurrence;
import compare.mapreduce.command.UserShell.Ended;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConditionsTest {
    private static final List<String> JOBS = List.of(
            "Count",
            "InMapperCount",
            "Mean",
            "WordCount",
            "WrongCombinerReliance",
            "WrongCountingCombiner",
            "WrongEnumKey",
            "WrongFirstValue",
            "WrongHeaderSkip",
            "WrongKeyChangingCombiner",
            "WrongMeanOfMeans",
            "WrongStaticAccumulator",
            "org.apache.hadoop.examples.SecondarySort");
    private static final Map<String, String> INPUT = Map.of(
            "in",
                    IntStream.range(0, 600)
                            .mapToObj(row -> row % 3 + "," + row * row % 997 + "\n")
                            .collect(joining()),
            "pairs",
                    IntStream.range(0, 600)
                            .mapToObj(row -> row % 3 + " " + row * row % 97 + "\n")
                            .collect(joining()));

    // Only a secondary sort promises an order, so only its lines are numbered.
    private static final String GATHER =
            " && mkdir out && (grep . */part-*; grep -Hn . *Sort/part-*) | sed 's|/part[^:]*|/|' > out/part";

    @TempDir
    static Path classes;

    private static UserShell shell;
    private static Ended plain;

    @BeforeAll
    static void runPlainly(@TempDir Path folder) throws Exception {
        UserShell.compileJobs(classes);
        shell = new UserShell(folder);
        plain = runAll();
    }

    @Test
    void theExamplesGiveTheRightAnswers() {
        assertThat(answerOf("Count", plain)).containsExactly("Count/:0\t200", "Count/:1\t200", "Count/:2\t200");
        double mean = IntStream.range(0, 200)
                .map(row -> 9 * row * row % 997)
                .average()
                .orElseThrow();
        assertThat(answerOf("Mean", plain)).contains("Mean/:0\t" + mean);
        assertThat(answerOf("WrongMeanOfMeans", plain)).contains("WrongMeanOfMeans/:0\t" + mean);
    }

    @Test
    void combiningManyTimesAndReorderingValuesChangeOnlyWrongJobs() throws Exception {
        assertThat(changedUnder(COMBINER_MANY, ONE_SPLIT, VALUE_ORDER))
                .containsExactly(
                        "WrongCountingCombiner", "WrongFirstValue", "WrongKeyChangingCombiner", "WrongMeanOfMeans");
    }

    @Test
    void isolatedSplitsWithoutACombinerChangeOnlyWrongJobs() throws Exception {
        assertThat(changedUnder(COMBINER_NEVER, SEVERAL_SPLITS, ISOLATED_TASKS))
                .filteredOn(job -> !job.equals("WrongFirstValue"))
                .containsExactly(
                        "WrongCombinerReliance",
                        "WrongEnumKey",
                        "WrongHeaderSkip",
                        "WrongKeyChangingCombiner",
                        "WrongStaticAccumulator");
    }

    @Test
    void aStreamingMeanOfMeansChangesTheSameWayEveryTime() throws Exception {
        Map<String, String> files = Map.of("in", INPUT.get("pairs").replace(' ', '\t'), "mean.awk", """
                { sum[$1] += $2; rows[$1]++ }
                END { for (key = 0; key < 3; key++) if (rows[key]) print key "\\t" sum[key] / rows[key] }""");
        String job =
                "tool mapred streaming -input in -output out -mapper cat -combiner 'awk -f mean.awk' -reducer 'awk -f mean.awk'";
        Ended stressed = shell.run(job, files, COMBINER_ONCE, TINY_SPLITS, OTHER_REDUCERS);
        assertThat(stressed.occurrences()).hasSize(3).allMatch(Occurrence::occurred);
        assertThat(stressed.answer())
                .hasSize(3)
                .isNotEqualTo(shell.run(job, files).answer());
        Ended again = shell.run(job, files, COMBINER_ONCE, TINY_SPLITS, OTHER_REDUCERS);
        assertThat(again.answer()).isEqualTo(stressed.answer());
        assertThat(again.measurement()).isEqualTo(stressed.measurement());
    }

    @Test
    void aConditionThatCannotArisePassesForNotTried() throws Exception {
        Ended ended = shell.run(
                "HADOOP_CLASSPATH=" + classes + " hadoop Join left right out",
                Map.of("left", "a,1\nb,2\n", "right", "c,3\n"),
                COMBINER_MANY,
                ONE_SPLIT,
                VALUE_ORDER);
        assertThat(ended.occurrences())
                .containsExactly(
                        new Occurrence(COMBINER_MANY, false, "the job has no combiner"),
                        new Occurrence(ONE_SPLIT, false, "the input was read in 2 splits"),
                        new Occurrence(VALUE_ORDER, false, "the values of 0 keys were reordered"));
    }

    private static List<String> changedUnder(Condition... conditions) throws Exception {
        Ended stressed = runAll(conditions);
        assertThat(stressed.occurrences()).hasSameSizeAs(conditions).allMatch(Occurrence::occurred);
        return JOBS.stream()
                .filter(job -> !answerOf(job, stressed).equals(answerOf(job, plain)))
                .toList();
    }

    private static List<String> answerOf(String job, Ended ended) {
        List<String> answer = ended.answer().stream()
                .filter(line -> line.startsWith(job + "/"))
                .toList();
        assertThat(answer).as(job).isNotEmpty();
        return answer;
    }

    private static Ended runAll(Condition... conditions) throws Exception {
        Ended ended = shell.run(
                "HADOOP_CLASSPATH=" + classes + ":$APACHE hadoop ManyDrivers " + String.join(" ", JOBS) + GATHER,
                INPUT,
                conditions);
        assertThat(ended.measurement().shuffles()).hasSameSizeAs(JOBS);
        return ended;
    }
}
