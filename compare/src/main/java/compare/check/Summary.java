package compare.check;

import static compare.model.text.Figures.count;

import compare.check.Judgement.Pair;
import compare.match.Match;
import compare.model.Verdict;
import compare.model.search.HuntReport;
import compare.model.search.StressGrid;
import compare.model.text.Figures;
import compare.model.text.Visible;
import compare.side.BuiltInSide;
import compare.side.FilesSide;
import compare.side.Result;
import compare.side.Side;
import compare.side.cluster.Destination;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The verdict as a sentence, which claims no more than was checked. */
final class Summary {
    private Summary() {}

    static String of(Check check, Judgement plain, List<StressGrid.Trial> trials) {
        if (!plain.failed().isEmpty()) {
            return list(plain.failed().stream()
                            .map(failed -> failed.side().title())
                            .toList())
                    + " failed, so there is no verdict.";
        }
        if (plain.pairs().isEmpty()) {
            return "Fewer than two sides ran, so nothing was compared." + unreferenced(check, plain);
        }
        Pair first = plain.pairs().get(0);
        if (first.left().equals(first.right())) {
            return alone(first, trials);
        }
        boolean twoOutputs = plain.pairs().size() == 1
                && Stream.of(first.left(), first.right()).allMatch(result -> result.side() instanceof FilesSide);
        String sentence = plain.mismatch()
                .map(pair -> twoOutputs ? outputsDiffer(pair.match()) : differ(plain, pair))
                .orElseGet(() -> twoOutputs ? outputsAgree(first.match()) : agree(plain));
        return underStress(
                sentence + unreferenced(check, plain), plain.verdict().agrees(), trials);
    }

    /** @param sample the sentence on the check's own input */
    static String afterHunt(String sample, HuntReport hunt) {
        if (!hunt.finds().isEmpty()) {
            return "The sides agree on your input, but the hunt found "
                    + count(hunt.finds().size(), "input") + " on which they do not.";
        }
        return sample
                + (hunt.trials() == 0
                        ? " The hunt could compare none of its trials, so there is no verdict."
                        : " The hunt found no difference in " + count(hunt.trials(), "trial") + ", which is no proof.");
    }

    private static String alone(Pair itself, List<StressGrid.Trial> trials) {
        String gave = itself.left().side().title() + " gave "
                + count(itself.match().leftRows(), "row") + ", which were compared with nothing else.";
        return trials.stream().anyMatch(trial -> trial.held() || trial.wentWrong())
                ? underStress(gave, true, trials)
                : gave + " No stress condition occurred either, so there is no verdict.";
    }

    private static String outputsDiffer(Match match) {
        if (match.differingRows() > 0) {
            return "The outputs differ in " + count(match.differingRows(), "row") + where(match) + "." + known(match);
        }
        return (match.leading().outOfOrder() != null
                        ? "The outputs hold the same rows in different orders"
                        : "The outputs differ")
                + where(match) + "." + known(match);
    }

    private static String outputsAgree(Match match) {
        String agreement = switch ((int) Math.min(match.leftRows(), 2)) {
            case 0 -> "Both outputs are empty";
            case 1 -> "The outputs agree on their only row";
            default -> "The outputs agree on all " + count(match.leftRows(), "row");
        };
        return (match.acceptedRows() > 0 ? "The outputs agree" : agreement)
                + tables(match)
                + (match.withinTolerance() == 0
                        ? ""
                        : ", " + Figures.number(match.withinTolerance()) + " within the tolerance")
                + accepted(match.acceptedRows()) + ".";
    }

    private static String differ(Judgement plain, Pair first) {
        String ending = where(first.match()) + "." + known(first.match());
        Result truth = plain.truth();
        if (truth != null) {
            List<String> wrong = plain.pairs().stream()
                    .filter(pair -> !pair.agrees())
                    .map(pair -> pair.left().side().title())
                    .toList();
            return list(wrong) + (wrong.size() == 1 ? " differs" : " differ") + " from "
                    + truth.side().title() + ending;
        }
        Optional<Side> odd = plain.oddOne();
        if (odd.isPresent()) {
            List<String> others = plain.produced().stream()
                    .map(Result::side)
                    .filter(side -> !side.equals(odd.get()))
                    .map(Side::title)
                    .toList();
            return odd.get().title() + " is the odd one: " + list(others) + " agree, and it differs from them" + ending;
        }
        return list(parties(plain)) + " give different answers" + ending;
    }

    private static String agree(Judgement plain) {
        Match match = plain.pairs().get(0).match();
        long accepted = plain.pairs().stream()
                .mapToLong(pair -> pair.match().acceptedRows())
                .max()
                .orElse(0);
        long rows = match.leftRows();
        String extent =
                rows == 0 ? " that there are no rows" : rows == 1 ? " on the one row" : " on all " + count(rows, "row");
        boolean vouchedFor =
                plain.truth() != null || plain.produced().stream().anyMatch(made -> made.side() instanceof FilesSide);
        return list(parties(plain)) + " agree" + (accepted > 0 ? "" : extent) + tables(match)
                + (plain.verdict() == Verdict.WITHIN_TOLERANCE ? ", within the tolerance" : "")
                + accepted(accepted) + "."
                + (vouchedFor ? "" : " With no reference, that does not show that they are right.");
    }

    /** An engine is named once, however many strategies it ran. */
    private static List<String> parties(Judgement plain) {
        Stream<Side> sides = plain.produced().stream().map(Result::side);
        Stream<String> engines = sides.map(
                side -> side instanceof BuiltInSide builtIn ? builtIn.engine().title() : side.title());
        boolean builtIn = plain.produced().get(0).side() instanceof BuiltInSide;
        return Stream.concat(
                        builtIn ? engines.distinct().sorted() : engines,
                        Stream.ofNullable(plain.truth())
                                .map(truth -> truth.side().title()))
                .toList();
    }

    private static String tables(Match match) {
        return match.tables().size() > 1 ? " in " + count(match.tables().size(), "table") : "";
    }

    private static String where(Match match) {
        String table = match.leading().table();
        return table == null || match.tables().size() == 1 ? "" : ", first in the table " + Visible.quoted(table);
    }

    private static String accepted(long rows) {
        return rows == 0 ? "" : ", but for " + count(rows, "accepted difference");
    }

    private static String known(Match match) {
        long gone = match.goneRows();
        return (match.acceptedRows() == 0
                        ? ""
                        : " That is besides " + count(match.acceptedRows(), "accepted difference") + ".")
                + (gone == 0
                        ? ""
                        : " " + count(gone, "accepted difference") + (gone == 1 ? " has" : " have") + " gone.");
    }

    private static String unreferenced(Check check, Judgement plain) {
        Destination destination = check.setting().destination();
        return destination == null || check.truth() == null || plain.truth() != null
                ? ""
                : " No reference ran, since the input is larger than "
                        + destination.limit().title() + ".";
    }

    /** What stress showed, in place of the plain run's summary where it found a fault that the plain run did not. */
    private static String underStress(String plain, boolean agreed, List<StressGrid.Trial> trials) {
        if (trials.isEmpty()) {
            return plain;
        }
        Optional<StressGrid.Trial> fault =
                trials.stream().filter(StressGrid.Trial::wentWrong).findFirst();
        if (fault.isEmpty()) {
            long tried = trials.stream()
                    .filter(trial -> trial.result() == StressGrid.Result.SAME)
                    .count();
            return plain
                    + (trials.stream().anyMatch(StressGrid.Trial::held)
                            ? " No answer changed in " + count(tried, "stress trial") + "."
                            : " No stress condition occurred.");
        }
        StressGrid.Trial trial = fault.get();
        String found = trial.title()
                + switch (trial.result()) {
                    case NON_DETERMINISTIC -> " is non-deterministic: it differs from itself.";
                    case FAILED -> " fails under the condition " + trial.condition() + ".";
                    case CHANGED, SAME, NOT_TRIED ->
                        " changes its answer under the condition " + trial.condition() + ".";
                };
        return agreed ? found + " A plain run does not show it." : plain + " " + found;
    }

    static String list(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
