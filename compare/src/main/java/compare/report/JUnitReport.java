package compare.report;

import compare.model.Comparison;
import compare.model.Inspection;
import compare.model.Report;
import compare.model.Run;
import compare.model.SuiteReport;
import compare.model.SuiteReport.Check;
import compare.model.Verdict;
import compare.model.search.StressGrid.Trial;
import compare.model.text.Visible;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code junit.xml}. It holds a failure or an error exactly when the exit status is not 0, and no times. */
final class JUnitReport {
    private static final String FAILURE = "failure";
    private static final String ERROR = "error";
    private static final String SKIPPED = "skipped";

    private JUnitReport() {}

    record Suite(String name, List<Case> cases, int tests, long failures, long errors, long skipped) {}

    record Case(String group, String name, @Nullable Problem problem) {}

    record Problem(String element, String message, String details) {}

    static String render(Report report) {
        if (report instanceof Comparison comparison) {
            return render(comparison.subject(), cases(comparison));
        } else if (report instanceof SuiteReport suite) {
            return render(
                    suite.name(),
                    suite.checks().stream()
                            .map(check -> of(check, suite.name()))
                            .toList());
        }
        Problem unjudged = new Problem(SKIPPED, "A log holds no results to compare.", "");
        return render(
                "inspect",
                ((Inspection) report)
                        .jobs().stream()
                                .map(job -> new Case(job.log(), job.name(), unjudged))
                                .toList());
    }

    private static String render(String name, List<Case> cases) {
        // Reporters merge cases that have the same name, and so could hide a failure behind a pass.
        Set<List<String>> taken = new HashSet<>();
        List<Case> unique = new ArrayList<>();
        for (Case given : cases) {
            String group = Visible.text(given.group());
            String first = Visible.text(given.name());
            String chosen = first;
            for (int copy = 2; !taken.add(List.of(group, chosen)); copy++) {
                chosen = first + " (" + copy + ")";
            }
            unique.add(new Case(group, chosen, given.problem()));
        }
        return Templates.fill(
                "junit",
                new Suite(
                        name, unique, cases.size(), count(cases, FAILURE), count(cases, ERROR), count(cases, SKIPPED)));
    }

    private static long count(List<Case> cases, String element) {
        return cases.stream()
                .filter(one -> one.problem() != null && one.problem().element().equals(element))
                .count();
    }

    private static List<Case> cases(Comparison comparison) {
        String group = "compare."
                + (comparison.workload() == null
                        ? "results"
                        : comparison.workload().label());
        List<Case> cases = new ArrayList<>();
        cases.add(new Case(
                group,
                "the results agree",
                problem(
                        comparison.verdict(),
                        comparison.summary(),
                        () -> TerminalReport.PLAIN.render(comparison, false))));
        for (Run run : comparison.runs()) {
            cases.add(new Case(
                    group, run.title(), problem(run.verdict(), comparison.summary(), () -> details(run, comparison))));
        }
        if (comparison.stress() != null) {
            comparison
                    .stress()
                    .trials()
                    .forEach(trial ->
                            cases.add(new Case(group, trial.title() + " under " + trial.condition(), problem(trial))));
        }
        return cases;
    }

    private static String details(Run run, Comparison comparison) {
        return run.failure() != null
                ? run.failure()
                : comparison.differences().stream()
                        .filter(difference ->
                                List.of(difference.left(), difference.right()).contains(run.source()))
                        .map(TerminalReport.PLAIN::render)
                        .collect(Collectors.joining("\n"));
    }

    private static @Nullable Problem problem(Verdict verdict, String message, Supplier<String> details) {
        return switch (verdict) {
            case IDENTICAL, WITHIN_TOLERANCE -> null;
            case DIFFERENT -> new Problem(FAILURE, message, details.get());
            case FAILED -> new Problem(ERROR, message, details.get());
        };
    }

    private static @Nullable Problem problem(Trial trial) {
        return switch (trial.result()) {
            case SAME -> null;
            case NOT_TRIED -> new Problem(SKIPPED, trial.evidence(), "");
            case CHANGED, FAILED, NON_DETERMINISTIC ->
                new Problem(
                        FAILURE,
                        Objects.requireNonNullElse(trial.likelyBug(), trial.evidence()),
                        (trial.difference() == null ? "" : TerminalReport.PLAIN.render(trial.difference()))
                                + Objects.requireNonNullElse(trial.replay(), ""));
        };
    }

    private static Case of(Check check, String suite) {
        String message = check.messages().stream()
                .flatMap(String::lines)
                .findFirst()
                .orElse(
                        check.comparison() == null
                                ? check.status().label()
                                : check.comparison().summary());
        return new Case(
                Objects.requireNonNullElse(check.submission(), suite),
                check.name(),
                switch (check.status()) {
                    case PASSED -> null;
                    case FAILED -> new Problem(FAILURE, message, TerminalReport.PLAIN.render(check));
                    case UNDECIDED -> new Problem(ERROR, message, TerminalReport.PLAIN.render(check));
                });
    }
}
