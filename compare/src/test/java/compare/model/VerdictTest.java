package compare.model;

import static org.assertj.core.api.Assertions.assertThat;

import compare.model.SuiteReport.Status;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class VerdictTest {
    @Test
    void anyOneKindOfDifferenceOutweighsTheTolerance() {
        assertThat(List.of(
                        verdict(1, 0, 0, 1, null),
                        verdict(0, 1, 0, 1, null),
                        verdict(0, 0, 1, 1, null),
                        verdict(0, 0, 0, 1, 1L)))
                .containsOnly(Verdict.DIFFERENT);
        assertThat(verdict(0, 0, 0, 1, null)).isEqualTo(Verdict.WITHIN_TOLERANCE);
        assertThat(verdict(0, 0, 0, 0, null)).isEqualTo(Verdict.IDENTICAL);
    }

    @Test
    void onlyAgreementExitsWithZero() {
        assertThat(Verdict.values()).extracting(Verdict::exitStatus).containsExactly(0, 0, 1, 2);
        assertThat(Verdict.values())
                .filteredOn(Verdict::agrees)
                .containsExactly(Verdict.IDENTICAL, Verdict.WITHIN_TOLERANCE);
    }

    @Test
    void theWorseVerdictWinsWhicheverComesFirst() {
        assertThat(Verdict.values())
                .extracting(Verdict.DIFFERENT::worse)
                .containsExactly(Verdict.DIFFERENT, Verdict.DIFFERENT, Verdict.DIFFERENT, Verdict.FAILED);
        assertThat(Verdict.values()).extracting(Verdict.IDENTICAL::worse).containsExactly(Verdict.values());
    }

    @Test
    void aSuiteExitsWithItsWorstCheckAndNeverWithZeroForNone() {
        assertThat(exitStatus(Status.PASSED)).isZero();
        assertThat(exitStatus(Status.FAILED, Status.PASSED)).isEqualTo(1);
        assertThat(exitStatus(Status.FAILED, Status.UNDECIDED)).isEqualTo(2);
        assertThat(exitStatus()).isEqualTo(2);
    }

    private static int exitStatus(Status... statuses) {
        List<SuiteReport.Check> checks = Stream.of(statuses)
                .map(status -> new SuiteReport.Check("check", null, status, List.of(), null, null))
                .toList();
        return new SuiteReport("suite", checks, new Setup(List.of(), Map.of(), Map.of())).exitStatus();
    }

    private static Verdict verdict(
            long onlyLeft, long onlyRight, long changed, long withinTolerance, @Nullable Long outOfOrder) {
        return new Difference(
                        "left",
                        "right",
                        9,
                        9,
                        onlyLeft,
                        onlyRight,
                        changed,
                        withinTolerance,
                        outOfOrder,
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of())
                .verdict();
    }
}
