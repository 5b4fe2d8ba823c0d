package compare.app.grade.mark;

import static java.util.Objects.requireNonNullElse;

import compare.app.grade.assignment.Scheme;
import compare.check.Judgement;
import compare.check.Outcome;
import compare.check.Session;
import compare.check.expect.Expectations.Expectation;
import compare.check.stress.StressPlan;
import compare.common.metrics.Shuffle;
import compare.common.probe.Condition;
import compare.host.Problems;
import compare.match.Match;
import compare.model.Comparison;
import compare.model.SuiteReport.Status;
import compare.model.search.HuntReport;
import compare.model.search.StressGrid;
import compare.model.search.StressGrid.Trial;
import compare.model.text.Figures;
import compare.table.UserPath;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a sitting, and turns what came of it into marks and into feedback that says why.
 *
 * @param checker the staff's judge of an answer, in place of a comparison
 * @param explains whether anyone will read the feedback, so that it is worth a further run
 */
public record Marking(Sitting sitting, @Nullable Function<UserPath, Credit> checker, boolean explains) {
    static final String LOG_POINTER = "\nThe log is in .*";

    /**
     * A checker's verdict.
     *
     * @param share from 0 to 1
     */
    public record Credit(BigDecimal share, String comment) {}

    public Mark mark() throws IOException {
        Outcome plain = sitting.plain();
        Judgement judged = plain.plain();
        if (!judged.failed().isEmpty()) {
            return Mark.undecided(failure(judged.failed().get(0).cause()));
        }
        Comparison shown = shown(plain.comparison(), null);
        Credit credit = checker == null
                ? new Credit(judged.verdict().agrees() ? BigDecimal.ONE : BigDecimal.ZERO, "")
                : checker.apply(Session.output(judged.produced().get(0)).path());
        if (credit.share().signum() == 0) {
            return wrong(judged, credit, shown);
        }
        boolean whole = credit.share().compareTo(BigDecimal.ONE) == 0;
        for (int job = 0;
                sitting.graded().engineOnly() && job < judged.produced().size();
                job++) {
            Optional<String> objection = sitting.objection(
                    judged.produced().get(job), plain.comparison().runs().get(job));
            if (objection.isPresent()) {
                return lost(
                        BigDecimal.ZERO,
                        Stream.of(
                                "The answer is " + (whole ? "" : "partly ") + "right, but " + objection.get(),
                                "Points are for an answer that the job's tasks work out from the input."),
                        Set.of(),
                        shown);
            }
        }
        if (!whole) {
            return lost(
                    scheme().answerPoints().multiply(credit.share()).setScale(2, RoundingMode.HALF_UP),
                    Stream.of("The answer is partly right.", credit.comment()),
                    Set.of(Scheme.ANSWER),
                    shown);
        }
        return right(sitting.stressed(plain));
    }

    /** How a wrong answer was shuffled is beside the point, so the expectations are left out. */
    private Mark wrong(Judgement judged, Credit credit, @Nullable Comparison shown) {
        Optional<Judgement.Pair> pair = judged.mismatch().filter(unused -> checker == null);
        String extent = pair.map(Judgement.Pair::match).map(Marking::extent).orElse(".");
        Optional<String> cause = pair.filter(unused -> explains).flatMap(new Diagnosis(sitting)::of);
        return lost(
                BigDecimal.ZERO,
                Stream.of("The answer is wrong" + extent, cause.orElse(credit.comment())),
                Set.of(Scheme.ANSWER),
                shown);
    }

    private static String extent(Match match) {
        return match.differingRows() == 0 ? "." : " in " + Figures.count(match.differingRows(), "row") + ".";
    }

    private Mark right(Outcome outcome) {
        Comparison comparison = outcome.comparison();
        List<Trial> trials =
                comparison.stress() == null ? List.of() : comparison.stress().trials();
        Optional<Trial> broken = trials.stream().filter(Trial::wentWrong).findFirst();
        if (broken.isPresent()) {
            return fragile(outcome, broken.get());
        }
        Set<String> failed = new LinkedHashSet<>();
        List<String> reasons = new ArrayList<>();
        for (Expectation expectation : sitting.check().expectations().all()) {
            for (String reason : expectation.unmet(comparison)) {
                failed.add(expectation.key());
                reasons.add(reason);
            }
        }
        for (String reason : evaded(comparison, trials)) {
            failed.add(Scheme.STRESS);
            reasons.add(reason);
        }
        sitting.hunted().filter(hunted -> !hunted.verdict().agrees()).ifPresent(hunted -> {
            failed.add(Scheme.HUNT);
            reasons.add(found(hunted.hunt()));
        });
        Comparison shown = shown(comparison, null);
        if (failed.isEmpty()) {
            return new Mark(Status.PASSED, scheme().points(), List.of(), shown);
        }
        reasons.add(
                failed.contains(Scheme.HUNT)
                        ? "The answer is right on the check's own input."
                        : "The answer is right. The remaining points are for how the job gets there.");
        return lost(scheme().earned(failed), reasons.stream(), failed, shown);
    }

    private String found(@Nullable HuntReport hunt) {
        if (hunt == null || hunt.finds().isEmpty()) {
            return "The job gave no answer that could be checked when it ran again on other inputs.";
        }
        HuntReport.Find find = hunt.finds().get(0);
        StringBuilder text = new StringBuilder("The job goes wrong on another input. " + find.cause());
        find.inputs().forEach(input -> text.append(listing(input.name(), input.lines())));
        find.answers()
                .forEach(answer -> text.append(listing(
                        answer.failed() ? answer.side() + " failed" : "Answer of " + answer.side(), answer.lines())));
        return text.toString();
    }

    private String listing(String title, List<String> lines) {
        return "\n" + title + ":\n"
                + (lines.isEmpty() ? "(no rows)" : failure(String.join("\n", lines)))
                        .indent(2)
                        .stripTrailing();
    }

    /** An answer that holds only by luck earns nothing for how it was made. */
    private Mark fragile(Outcome outcome, Trial trial) {
        Set<Condition> conditions = Stream.of(Condition.values())
                .filter(condition -> List.of(trial.condition().split(" \\+ ")).contains(condition.label()))
                .collect(Collectors.toSet());
        Optional<String> cause = explains && trial.result() == StressGrid.Result.CHANGED
                ? new Diagnosis(sitting).underStress(outcome, conditions)
                : Optional.empty();
        String reason = conditions.isEmpty()
                ? "The job gives another answer when it runs again."
                : (trial.result() == StressGrid.Result.FAILED ? "The job fails" : "The answer is wrong")
                        + " under the condition " + trial.condition() + ", which a cluster may bring about.";
        return lost(
                scheme().answerPoints(),
                Stream.of(reason),
                Set.of(Scheme.STRESS),
                shown(outcome.comparison(), cause.orElse(null)));
    }

    /** A condition that the check names must occur. One about the combiner cannot touch a job that has none. */
    private List<String> evaded(Comparison comparison, List<Trial> trials) {
        StressPlan plan = sitting.check().searches().stress();
        if (plan == null) {
            return List.of();
        }
        if (plan.only().isEmpty()) {
            return trials.stream().anyMatch(Trial::held)
                    ? List.of()
                    : List.of("No stress condition occurred, so the answer is not shown to hold.");
        }
        boolean combines = comparison.runs().stream()
                .flatMap(run -> requireNonNullElse(run.shuffles(), List.<Shuffle>of()).stream())
                .anyMatch(shuffle -> shuffle.combining() == Shuffle.Combining.BEFORE);
        List<String> reasons = new ArrayList<>();
        for (Condition condition : plan.only()) {
            List<Trial> own = trials.stream()
                    .filter(trial -> trial.condition().equals(condition.label()))
                    .toList();
            if (own.stream().noneMatch(Trial::held) && (combines || !Diagnosis.isOfCombiner(condition))) {
                reasons.add("The job must hold under the condition " + condition.label() + ", which did not occur"
                        + (own.isEmpty() ? "" : ": " + own.get(0).evidence()) + ".");
            }
        }
        return reasons;
    }

    /** With a checker nothing was compared, so there is no verdict to show. */
    private @Nullable Comparison shown(Comparison comparison, @Nullable String cause) {
        return checker == null ? StudentView.of(comparison, cause) : null;
    }

    /** The tool's own options and logs are of no use to a student. */
    private String failure(String cause) {
        Duration timeout = sitting.check().setting().timeout();
        if (cause.startsWith(Problems.timedOut(timeout))) {
            return "The job was ended, since it ran for longer than the " + Figures.count(timeout.toSeconds(), "second")
                    + " that it may take.";
        }
        return cause.replaceAll(LOG_POINTER + "| Allow more with, for example, .*", "");
    }

    private Mark lost(BigDecimal earned, Stream<String> reasons, Set<String> failed, @Nullable Comparison comparison) {
        return new Mark(
                        Status.FAILED,
                        earned,
                        reasons.filter(reason -> !reason.isEmpty()).toList(),
                        comparison)
                .with(failed.isEmpty() ? List.of() : scheme().hintsFor(failed));
    }

    private Scheme scheme() {
        return sitting.graded().scheme();
    }
}
