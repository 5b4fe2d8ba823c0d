package compare.check.hunt;

import static java.util.stream.Collectors.joining;

import compare.check.hunt.shape.Column;
import compare.check.hunt.trial.Exclusions;
import compare.check.hunt.trial.Kind;
import compare.check.hunt.trial.Reason;
import compare.check.hunt.trial.Row;
import compare.check.hunt.trial.Trial;
import compare.model.search.HuntReport;
import compare.model.text.Visible;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The distinct causes found so far, and the trials that would only show them again. */
final class Finds {
    /** After so many differences that told nothing new, the rest are unlikely to. */
    private static final int MOST_REPEATS = 2;

    private static final int MOST_CLAUSES = 3;
    /** A slip with one of these in a column says nothing of the column's other values. */
    private static final Set<Kind> APART = EnumSet.of(Kind.EMPTY, Kind.MALFORMED);

    private static final Set<Kind> APART_IN_TEXT = EnumSet.of(Kind.CASE, Kind.SPACES, Kind.ACCENTS);

    /** A confirmed find, with the records of each input. */
    record Found(String cause, boolean malformed, boolean minimal, List<List<String>> records, Rig.Outcome outcome) {}

    private final Ground ground;
    private final Exclusions ruledOut;
    private final int wanted;
    private final List<Reason> known = new ArrayList<>();
    private final Set<Reason> spent = new HashSet<>();
    private final Set<Object> symptoms = new HashSet<>();
    private Exclusions explained;
    private boolean onlyApart;
    private int found;
    private int repeats;
    private int unconfirmed;

    Finds(Ground ground, Exclusions ruledOut, int wanted) {
        this.ground = ground;
        this.ruledOut = ruledOut;
        this.explained = ruledOut;
        this.wanted = wanted;
    }

    boolean areEnough() {
        return found >= wanted || (found > 0 && repeats >= MOST_REPEATS);
    }

    int unconfirmed() {
        return unconfirmed;
    }

    boolean isWorthTrying(Trial trial) {
        return !spent.contains(trial.reason())
                && (!onlyApart || trial.isApart(ground.shape()))
                && explained.allow(trial.rows())
                && known.stream().noneMatch(cause -> covers(cause, trial));
    }

    private static boolean covers(Reason cause, Trial trial) {
        Column column = cause.column();
        if (column == null || cause.kind() == Kind.MALFORMED) {
            return cause.kind() == Kind.GROUPS
                    ? trial.rows().stream()
                                    .filter(row ->
                                            row.input() == trial.rows().get(0).input())
                                    .count()
                            >= cause.records()
                    : cause.kind() == trial.reason().kind();
        }
        return Trial.reasons(trial.rows())
                .anyMatch(reason -> column.equals(reason.column()) && family(reason) == family(cause));
    }

    private static Kind family(Reason reason) {
        Kind kind = reason.kind() == Kind.NULLS ? Kind.EMPTY : reason.kind();
        return APART.contains(kind) || (reason.concernsText() && APART_IN_TEXT.contains(kind)) ? kind : Kind.GROUPS;
    }

    /** Follows up a run on which the sides parted. Afterwards at least one of its trials is no longer worth trying. */
    Optional<Found> pursue(List<Trial> trials, Rig.Outcome outcome) {
        Reduction reduction = new Reduction(ground, ruledOut, trials, outcome);
        reduction.trials().forEach(trial -> spent.add(trial.reason()));
        if (found > 0 && reduction.trials().size() > 1) {
            repeats++;
            return Optional.empty();
        }
        reduction.simplify();
        List<Row> rows = reduction.rows();
        if (!explained.allow(rows)) {
            // Trials that are each allowed have met under one key.
            repeats += onlyApart ? 1 : 0;
            onlyApart = true;
            return Optional.empty();
        }
        List<Reason> reasons = Trial.reasons(rows).toList();
        Object symptom = symptom(ground.attempt(rows, "shrinking a difference"));
        if (found > 0 && (reasons.isEmpty() || symptoms.contains(symptom))) {
            repeats++;
            reduction.trials().forEach(trial -> known.add(trial.reason()));
            return Optional.empty();
        }
        Rig.Outcome confirmed = ground.confirm(rows);
        if (confirmed.status() != Rig.Status.PART) {
            unconfirmed++;
            return Optional.empty();
        }
        found++;
        symptoms.add(symptom);
        for (Reason reason : reasons) {
            known.add(reason);
            explained = explained.and(reason);
        }
        boolean malformed = reasons.stream().anyMatch(reason -> reason.kind() == Kind.MALFORMED);
        return Optional.of(
                new Found(sentence(reasons, rows), malformed, reduction.isMinimal(), ground.records(rows), confirmed));
    }

    /** The same for the same failure on other values, and for the same surplus rows. */
    private static Object symptom(Rig.Outcome outcome) {
        List<HuntReport.Answer> answers = outcome.answers();
        if (answers.stream().anyMatch(HuntReport.Answer::failed)) {
            return answers.stream()
                    .filter(HuntReport.Answer::failed)
                    .map(answer -> answer.side()
                            + String.join(
                                            "",
                                            answer.lines()
                                                    .subList(
                                                            0,
                                                            Math.min(
                                                                    3,
                                                                    answer.lines()
                                                                            .size())))
                                    .replaceAll("\"[^\"]*\"|'[^']*'|/\\S+|\\d+", ""))
                    .toList();
        }
        return outcome.differingRows();
    }

    private String sentence(List<Reason> reasons, List<Row> rows) {
        List<String> clauses = reasons.stream()
                .flatMap(reason -> clause(reason, rows))
                .distinct()
                .toList();
        if (clauses.size() > MOST_CLAUSES) {
            return "Several odd records together.";
        }
        String text = clauses.isEmpty()
                ? "the records are ordinary, and there are only these"
                : String.join(", and ", clauses);
        return Character.toUpperCase(text.charAt(0)) + text.substring(1) + ".";
    }

    /** A group's clause no longer holds once some of its records have gone, and then the values must speak. */
    private Stream<String> clause(Reason reason, List<Row> rows) {
        List<Row> left = rows.stream()
                .filter(row -> Trial.reasons(List.of(row)).anyMatch(reason::equals))
                .toList();
        Column column = reason.column();
        if (left.size() >= reason.records()) {
            long ofColumn = left.stream()
                    .filter(row -> column != null && row.input() == column.input())
                    .count();
            return Stream.of(
                    reason.clause() + (reason.records() == 1 && ofColumn > 1 ? ", in " + ofColumn + " records" : ""));
        }
        return column == null
                ? Stream.empty()
                : Stream.of(column.title() + " is "
                        + left.stream()
                                .map(row -> Visible.quoted(
                                        row.fields(ground.shape()).get(column.position())))
                                .collect(joining(" and ")));
    }
}
