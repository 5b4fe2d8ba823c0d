package compare.app.suite;

import static compare.app.suite.Suites.comparison;
import static compare.app.suite.Suites.run;
import static compare.app.suite.Suites.shuffle;
import static compare.common.Engine.MAPREDUCE;
import static compare.common.Engine.SPARK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import compare.check.expect.Budget;
import compare.common.metrics.Dataflow;
import compare.common.metrics.Dataflow.JoinMethod;
import compare.model.Comparison;
import compare.model.Run;
import compare.model.Verdict;
import compare.model.search.StressGrid;
import compare.model.search.StressGrid.Result;
import compare.model.search.StressGrid.Trial;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ExpectationsTest {
    private static final Comparison TWO_SHUFFLES =
            comparison(run(SPARK, shuffle(990L, 700L, 63, 27), shuffle(10L, 300L, 5, 5)));

    private static List<String> unmet(String expect, Comparison comparison) {
        return Suites.check("expect: {" + expect + "}").expectations().unmet(comparison);
    }

    @ParameterizedTest
    @CsvSource({
        "max-shuffled-records, 100, 99, 100",
        "max-shuffled-bytes, 1e3, 9_99, '1,000'",
        "max-shuffles, 2, 1, 2",
        "min-saved, 90%, 0.9001, 90%",
        "max-partition-records, 63, 62, 63",
        "max-partition-share, 0.7, 69.99%, 70%"
    })
    void aBudgetHoldsAtItsLimitAndNotPastIt(String key, String exact, String tighter, String measured) {
        assertThat(unmet(key + ": " + exact, TWO_SHUFFLES)).isEmpty();
        assertThat(unmet(key + ": " + tighter, TWO_SHUFFLES))
                .singleElement()
                .asString()
                .contains("Spark: ", " is " + measured + ", but " + key);
    }

    @ParameterizedTest
    @EnumSource(Budget.class)
    void nothingUnmeasuredKeepsABudget(Budget budget) {
        assertThat(unmet(budget.label() + ": 1", comparison(Suites.unmeasured(SPARK))))
                .singleElement()
                .asString()
                .contains("was not measured");
    }

    @Test
    void oneUncountedShuffleLeavesTheRecordsUnknownButNotTheBytes() {
        Comparison partly = comparison(run(SPARK, shuffle(1L, 10L, 1), shuffle(null, 10L)));
        assertThat(unmet("max-shuffled-records: 100, max-partition-share: 1", partly))
                .hasSize(2);
        assertThat(unmet("max-shuffled-bytes: 20", partly)).isEmpty();
    }

    @Test
    void anEnginesLimitBindsThatEngineAlone() {
        Comparison both = comparison(run(MAPREDUCE, shuffle(9L, 9L, 9)), run(SPARK));
        assertThat(unmet("spark: {max-shuffles: 0}", both)).isEmpty();
        assertThat(unmet("max-shuffles: 0", both)).singleElement().asString().startsWith("MapReduce: ");
    }

    @Test
    void aLimitOnAnEngineThatDidNotRunFails() {
        assertThat(unmet("mapreduce: {max-shuffles: 5}", TWO_SHUFFLES))
                .singleElement()
                .asString()
                .contains("MapReduce did not run");
    }

    @Test
    void everyJoinMustUseTheMethod() {
        assertThat(unmet("join: broadcast", comparison(Suites.joining(JoinMethod.BROADCAST))))
                .isEmpty();
        assertThat(unmet("join: broadcast", comparison(Suites.joining(JoinMethod.BROADCAST, JoinMethod.SHUFFLE))))
                .singleElement()
                .asString()
                .contains("it ran a shuffle join");
    }

    @Test
    void aShareThatNoRunCouldExceedIsRefused() {
        assertThatThrownBy(() -> unmet("max-partition-share: 50", TWO_SHUFFLES))
                .hasMessageContaining("max-partition-share");
    }

    @Test
    void anotherEnginesConditionsDoNotMakeARunClean() {
        StressGrid grid =
                new StressGrid(0, List.of(new Trial(MAPREDUCE, "one-split", Result.SAME, "", null, null, null, null)));

        assertThat(unmet("stress: clean", comparison("same", grid, run(SPARK))))
                .singleElement()
                .asString()
                .contains("no stress condition occurred");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            min-rows: 3                             |
            min-rows: 4                             | the result has 3 rows
            counters: {clicks.bad: 2}               |
            counters: {bad: {min: 2, max: 2}}       |
            counters: {bad: {max: 1}}               | is 2, but at most 1
            counters: {bad: {min: 3}}               | is 2, but at least 3
            counters: {bad: none}                   | is 2, but exactly 0
            counters: {late: none}                  |
            counters: {late: {max: 0}}              | there is no counter 'late'
            counters: {seen: 5}                     | several counters are named 'seen'
            """)
    void dataIsHeldToItsBounds(String expect, String message) {
        Dataflow flow = new Dataflow(
                null,
                null,
                List.of(),
                List.of(),
                List.of(),
                null,
                List.of(),
                Map.of("clicks.bad", 2L, "clicks.seen", 5L, "users.seen", 5L),
                List.of(),
                null);
        Run counted = new Run(SPARK, null, "job", Verdict.IDENTICAL, null, 3L, List.of(), flow, "Spark");

        List<String> unmet = unmet(expect, comparison(counted));

        assertThat(unmet).hasSize(message == null ? 0 : 1).allMatch(sentence -> sentence.contains(message));
    }

    @Test
    void aJoinMethodNeedsAJoin() {
        assertThat(unmet("join: broadcast", TWO_SHUFFLES))
                .singleElement()
                .asString()
                .contains("no join was seen");
    }

    @ParameterizedTest
    @CsvSource({"SAME, 0", "NOT_TRIED, 1", "CHANGED, 1", "FAILED, 1"})
    void stressIsCleanOnlyWhereAConditionOccurredAndChangedNothing(Result result, int messages) {
        StressGrid grid = new StressGrid(
                0,
                List.of(
                        new Trial(SPARK, "repeat", Result.SAME, "", null, null, null, null),
                        new Trial(MAPREDUCE, "one-split", Result.SAME, "", null, null, null, null),
                        new Trial(SPARK, "retried-task", result, "", null, null, null, null)));
        assertThat(unmet("stress: clean", comparison("same", grid, run(SPARK)))).hasSize(messages);
    }
}
