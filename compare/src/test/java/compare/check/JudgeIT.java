package compare.check;

import static compare.model.search.StressGrid.Result.CHANGED;
import static compare.model.search.StressGrid.Result.FAILED;
import static compare.model.search.StressGrid.Result.NOT_TRIED;
import static compare.model.search.StressGrid.Result.SAME;
import static org.assertj.core.api.Assertions.assertThat;

import compare.Engines;
import compare.common.Engine;
import compare.common.worker.Tuning;
import compare.common.workload.Strategy;
import compare.match.Equality;
import compare.match.Matcher;
import compare.match.Output;
import compare.match.Outputs;
import compare.model.Difference;
import compare.model.Verdict;
import compare.model.search.HuntReport;
import compare.model.search.StressGrid;
import compare.side.BuiltInSide;
import compare.side.FilesSide;
import compare.side.Result;
import compare.side.Rows;
import compare.side.Side;
import compare.table.UserPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JudgeIT {
    private static final Result SKIPPED =
            new Result.Skipped(new BuiltInSide(Engine.SPARK, Strategy.IN_MAPPER, Tuning.NONE, false), "does not apply");

    @TempDir
    Path folder;

    private Result.Produced wrote(String name, String rows) throws IOException {
        Files.writeString(folder.resolve(name), rows);
        FilesSide side = new FilesSide(name, name, new UserPath(folder, name));
        return new Result.Produced(
                side, new Rows.Written(new Output(name, side.path())), Map.of(), List.of(), List.of(), false, null);
    }

    private Result failed(String name) {
        return new Result.Failed(new FilesSide(name, name, new UserPath(folder, name)), "it broke", false, null);
    }

    private static Judgement judge(Result truth, Result... results) {
        return judgeUnder(Equality.DEFAULT, truth, results);
    }

    private static Judgement judgeUnder(Equality equality, Result truth, Result... results) {
        return Judge.judge(
                List.of(results),
                truth,
                (left, right) -> new Judgement.Pair(
                        left,
                        right,
                        equality,
                        Matcher.match(Engines.workspace(), Session.output(left), Session.output(right), equality, null),
                        null));
    }

    private static StressGrid.Trial trial(String condition, StressGrid.Result result, Difference difference) {
        return new StressGrid.Trial(Engine.SPARK, condition, result, "", difference, null, null, "job");
    }

    @Test
    void agreementNeedsTwoResults() throws IOException {
        Result one = wrote("one", "a\t1\n");
        assertThat(judge(null, one).verdict()).isEqualTo(Verdict.FAILED);
        assertThat(judge(null, one, SKIPPED).verdict()).isEqualTo(Verdict.FAILED);
        assertThat(judge(one, SKIPPED).verdict()).isEqualTo(Verdict.FAILED);
        assertThat(judge(failed("truth"), one, wrote("two", "a\t1\n")).verdict())
                .isEqualTo(Verdict.FAILED);
        assertThat(judge(null, one, SKIPPED, wrote("two", "a\t1\n")).verdict()).isEqualTo(Verdict.IDENTICAL);
    }

    @Test
    void oneFailureLeavesNoVerdictHoweverManyAgree() throws IOException {
        Result broken = failed("broken");
        Judgement judged = judge(null, wrote("one", "a\t1\n"), broken, wrote("two", "a\t1\n"));
        assertThat(judged.verdict()).isEqualTo(Verdict.FAILED);
        assertThat(judged.verdictOf(broken.side())).isEqualTo(Verdict.FAILED);
        assertThat(judged.rowsOf(broken.side())).isNull();
    }

    @Test
    void sidesThatAgreeWithEachOtherCanStillBeWrong() throws IOException {
        Judgement judged = judge(
                wrote("truth", "a\t2\n"), wrote("one", "a\t1\n"), wrote("two", "a\t1\n"), wrote("three", "a\t2\n"));
        assertThat(judged.verdict()).isEqualTo(Verdict.DIFFERENT);
        assertThat(judged.oddOne()).isEmpty();
        assertThat(judged.results())
                .extracting(result -> judged.verdictOf(result.side()))
                .containsExactly(Verdict.DIFFERENT, Verdict.DIFFERENT, Verdict.IDENTICAL);
    }

    @Test
    void twoSidesThatAreEachNearAThirdNeedNotBeNearEachOther() throws IOException {
        Judgement judged = judge(
                null,
                wrote("middle", "a\t0.5000000000004001\n"),
                wrote("low", "a\t0.5000000000000001\n"),
                wrote("high", "a\t0.5000000000008001\n"));
        assertThat(judged.pairs())
                .extracting(pair -> pair.match().verdict())
                .containsExactly(Verdict.WITHIN_TOLERANCE, Verdict.WITHIN_TOLERANCE, Verdict.DIFFERENT);
        assertThat(judged.verdict()).isEqualTo(Verdict.DIFFERENT);
        assertThat(judged.oddOne()).isEmpty();
    }

    @Test
    void theOddOneTakesTheBlameAlone() throws IOException {
        Judgement judged = judge(null, wrote("one", "a\t1\n"), wrote("odd", "a\t1\nb\t1\n"), wrote("two", "a\t1\n"));
        assertThat(judged.oddOne()).map(Side::name).contains("odd");
        assertThat(judged.results())
                .extracting(result -> judged.verdictOf(result.side()) + " " + judged.rowsOf(result.side()))
                .containsExactly("IDENTICAL 1", "DIFFERENT 2", "IDENTICAL 1");
    }

    @Test
    void ofTwoSidesOrOfThreeAnswersNoneIsOdd() throws IOException {
        Result one = wrote("one", "a\t1\n");
        Result two = wrote("two", "a\t2\n");
        assertThat(judge(null, one, two).oddOne()).isEmpty();
        assertThat(judge(null, one, two, wrote("three", "a\t3\n")).oddOne()).isEmpty();
    }

    @Test
    void aKnownDifferenceHasGoneOnlyIfNoPairHasIt() throws IOException {
        Path known = Files.writeString(folder.resolve("known"), """
                {"difference":"changed","key":{"column 1":"a"},"left":{"column 2":"7"},"right":{"column 2":"8"}}""");
        Equality equality = Outputs.equality("--accept=" + known);
        Result golden = wrote("golden", "a\t8\n");
        Result ported = wrote("ported", "a\t8\n");

        assertThat(judgeUnder(equality, golden, wrote("legacy", "a\t7\n"), ported)
                        .verdict())
                .isEqualTo(Verdict.IDENTICAL);
        assertThat(judgeUnder(equality, golden, wrote("fixed", "a\t8\n"), ported)
                        .verdict())
                .isEqualTo(Verdict.DIFFERENT);
        assertThat(judgeUnder(equality, golden, wrote("legacy", "a\t7\n"), wrote("wrong", "a\t9\n"))
                        .verdict())
                .isEqualTo(Verdict.DIFFERENT);
    }

    @Test
    void aHuntThatTriedNothingLeavesNoVerdict() {
        assertThat(Judge.afterHunt(Verdict.IDENTICAL, hunt(Map.of()))).isEqualTo(Verdict.FAILED);
        assertThat(Judge.afterHunt(Verdict.IDENTICAL, hunt(Map.of("blank", 3L))))
                .isEqualTo(Verdict.IDENTICAL);
    }

    private static HuntReport hunt(Map<String, Long> tried) {
        return new HuntReport(
                0, 1, HuntReport.Ending.NOTHING_LEFT, tried, List.of(), List.of(), 0, List.of(), List.of());
    }

    @Test
    void aLoneJobHasAVerdictOnlyIfAConditionOccurred() {
        StressGrid.Trial repeat = trial(StressGrid.REPEAT, SAME, null);
        assertThat(Judge.underStress(Verdict.FAILED, true, List.of(repeat, trial("adaptive", NOT_TRIED, null))))
                .isEqualTo(Verdict.FAILED);
        assertThat(Judge.underStress(Verdict.FAILED, true, List.of(repeat, trial("adaptive", SAME, null))))
                .isEqualTo(Verdict.IDENTICAL);
        assertThat(Judge.underStress(Verdict.FAILED, true, List.of(repeat, trial("adaptive", FAILED, null))))
                .isEqualTo(Verdict.DIFFERENT);
    }

    @Test
    void stressNeverImprovesAVerdictAndShowsADrift() throws IOException {
        Difference drift = judge(null, wrote("one", "a\t0.30000000000000004\n"), wrote("two", "a\t0.3\n"))
                .pairs()
                .get(0)
                .match()
                .leading();
        assertThat(Judge.underStress(Verdict.DIFFERENT, false, List.of(trial("adaptive", SAME, null))))
                .isEqualTo(Verdict.DIFFERENT);
        assertThat(Judge.underStress(Verdict.IDENTICAL, false, List.of(trial("adaptive", NOT_TRIED, null))))
                .isEqualTo(Verdict.IDENTICAL);
        assertThat(Judge.underStress(Verdict.IDENTICAL, false, List.of(trial("adaptive", SAME, drift))))
                .isEqualTo(Verdict.WITHIN_TOLERANCE);
        assertThat(Judge.underStress(
                        Verdict.IDENTICAL,
                        false,
                        List.of(trial("adaptive", SAME, null), trial("broadcast", CHANGED, null))))
                .isEqualTo(Verdict.DIFFERENT);
    }
}
