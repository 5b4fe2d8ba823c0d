package compare.app.grade.mark;

import compare.model.Comparison;
import compare.model.Finding;
import compare.model.search.StressGrid;
import compare.model.search.StressGrid.Trial;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A comparison without the commands that only make sense for {@code compare run}. */
final class StudentView {
    private StudentView() {}

    /** @param cause what an experiment showed, in place of what stress only supposes */
    static Comparison of(Comparison all, @Nullable String cause) {
        List<Finding> findings = all.findings().stream()
                .map(finding -> new Finding(finding.kind(), finding.observation(), finding.cause(), null))
                .toList();
        StressGrid grid = all.stress();
        StressGrid stress = grid == null
                ? null
                : new StressGrid(
                        grid.seed(),
                        grid.trials().stream().map(trial -> of(trial, cause)).toList());
        return new Comparison(
                all.verdict(),
                all.subject(),
                all.summary(),
                all.workload(),
                all.inputs(),
                all.runs(),
                all.skipped(),
                all.differences(),
                all.resultDigest(),
                all.keys(),
                findings,
                stress,
                all.shrunk(),
                all.setup(),
                all.reliedOn(),
                all.hunt(),
                null);
    }

    private static Trial of(Trial trial, @Nullable String cause) {
        return new Trial(
                trial.engine(),
                trial.condition(),
                trial.result(),
                trial.evidence().replaceAll(Marking.LOG_POINTER, ""),
                trial.difference(),
                cause != null && trial.wentWrong() ? cause : trial.likelyBug(),
                null,
                trial.side());
    }
}
