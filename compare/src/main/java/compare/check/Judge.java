package compare.check;

import compare.check.Judgement.Pair;
import compare.model.Verdict;
import compare.model.search.HuntReport;
import compare.model.search.StressGrid;
import compare.side.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The only maker of verdicts. Agreement needs two results that were really produced, and every pair that counts must
 * agree: neither a tolerance nor text against typed cells carries over from one pair to the next.
 */
public final class Judge {
    private Judge() {}

    /**
     * Checks each result against the truth, or without one against each other result.
     *
     * @param results each is compared as it arrives, while later ones are still being made
     * @param comparer reads two results to their ends
     */
    static Judgement judge(
            Iterable<Result> results,
            @Nullable Result truth,
            BiFunction<Result.Produced, Result.Produced, Pair> comparer) {
        List<Result> arrived = new ArrayList<>();
        List<Result.Produced> produced = new ArrayList<>();
        List<Pair> pairs = new ArrayList<>();
        for (Result result : results) {
            arrived.add(result);
            if (result instanceof Result.Produced next) {
                if (truth instanceof Result.Produced right) {
                    pairs.add(comparer.apply(next, right));
                } else if (truth == null) {
                    produced.forEach(earlier -> pairs.add(comparer.apply(earlier, next)));
                }
                produced.add(next);
            }
        }
        // A known difference lies between two of the results, so it has gone only if no pair has it.
        boolean anyGone = pairs.stream()
                .flatMap(pair -> pair.match().gone().stream())
                .anyMatch(known ->
                        pairs.stream().allMatch(pair -> pair.match().gone().contains(known)));
        if (!anyGone) {
            pairs.replaceAll(pair -> pair.match().gone().isEmpty()
                    ? pair
                    : new Pair(
                            pair.left(),
                            pair.right(),
                            pair.equality(),
                            pair.match().withNoneGone(),
                            pair.differingRows()));
        }
        boolean failed = arrived.stream().anyMatch(Result.Failed.class::isInstance);
        Verdict verdict = failed
                ? Verdict.FAILED
                : pairs.stream()
                        .map(pair -> pair.match().verdict())
                        .reduce(Verdict::worse)
                        .orElse(Verdict.FAILED);
        return new Judgement(verdict, List.copyOf(arrived), truth, List.copyOf(pairs));
    }

    /** A hunt that compared nothing has checked nothing. */
    static Verdict afterHunt(Verdict before, HuntReport hunt) {
        return !hunt.finds().isEmpty() ? before.worse(Verdict.DIFFERENT) : hunt.trials() == 0 ? Verdict.FAILED : before;
    }

    /**
     * The verdict once the sides have run again under conditions.
     *
     * @param alone whether the plain run had one side and nothing to compare it with
     */
    static Verdict underStress(Verdict plain, boolean alone, List<StressGrid.Trial> trials) {
        Verdict start = alone ? Verdict.IDENTICAL : plain;
        if (trials.stream().anyMatch(StressGrid.Trial::wentWrong)) {
            return start.worse(Verdict.DIFFERENT);
        }
        if (alone && trials.stream().noneMatch(StressGrid.Trial::held)) {
            return Verdict.FAILED;
        }
        boolean drifted = trials.stream().anyMatch(trial -> trial.difference() != null);
        return drifted ? start.worse(Verdict.WITHIN_TOLERANCE) : start;
    }
}
