package compare.check.expect;

import compare.common.metrics.Dataflow.JoinMethod;
import compare.model.Comparison;
import compare.model.Run;
import compare.model.search.StressGrid;
import compare.model.text.Figures;
import compare.model.text.Visible;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The expectations that are no {@link Budget}. Each answers with why a run breaks it. */
public final class Rules {
    private Rules() {}

    public static Optional<String> join(Run run, JoinMethod expected) {
        List<JoinMethod> joins = run.dataflow().joins();
        String instead = ", but a " + expected.label() + " join is expected.";
        return joins.isEmpty()
                ? Optional.of("no join was seen" + instead)
                : joins.stream()
                        .filter(join -> join != expected)
                        .findFirst()
                        .map(join -> "it ran a " + join.label() + " join" + instead);
    }

    public static Optional<String> cleanUnderStress(Comparison comparison, Run run) {
        List<StressGrid.Trial> trials = Stream.ofNullable(comparison.stress())
                .flatMap(grid -> grid.trials().stream())
                .filter(trial -> trial.engine() == run.engine() && Objects.equals(trial.side(), run.side()))
                .toList();
        List<String> broken = trials.stream()
                .filter(StressGrid.Trial::wentWrong)
                .map(StressGrid.Trial::condition)
                .toList();
        if (!broken.isEmpty()) {
            return Optional.of("the stress run is not clean: " + String.join(", ", broken) + ".");
        }
        return trials.stream().anyMatch(StressGrid.Trial::held)
                ? Optional.empty()
                : Optional.of("no stress condition occurred, so the job is not shown to be clean.");
    }

    public static Optional<String> leastRows(Run run, long least) {
        Long rows = run.resultRows();
        String expected = "min-rows is " + Figures.number(least) + ".";
        return rows == null
                ? Optional.of("the rows were not counted, and " + expected)
                : Optional.of("the result has " + Figures.count(rows, "row") + ", but " + expected)
                        .filter(unused -> rows < least);
    }

    /**
     * A counter or named accumulator, by its whole name or without its group. One that a job never adds to does not
     * exist, and neither does a mistyped one, so a missing one meets no bound.
     */
    public static Optional<String> counter(Run run, String name, long least, long most) {
        List<Map.Entry<String, Long>> found = counters(run, name);
        if (found.size() != 1) {
            String known = String.join(", ", run.dataflow().counters().keySet());
            return Optional.of((found.isEmpty() ? "there is no counter '" : "several counters are named '") + name
                    + "'. " + (known.isEmpty() ? "The job has none." : "The job has " + Visible.clip(known, 300) + ".")
                    + (found.isEmpty() && least == 0 ? " For one that is never added to, expect 'none'." : ""));
        }
        long value = found.get(0).getValue();
        String bound = least == most ? "exactly " : value < least ? "at least " : "at most ";
        return Optional.of("the counter '" + name + "' is " + Figures.number(value) + ", but " + bound
                        + Figures.number(value < least ? least : most) + " is expected.")
                .filter(unused -> value < least || value > most);
    }

    /** A counter that is 0 or was never added to, in a job that was measured. */
    public static Optional<String> noCounter(Run run, String name) {
        if (run.shuffles() == null) {
            return Optional.of("the counters were not measured, and '" + name + "' is expected to be none.");
        }
        return counters(run, name).isEmpty() ? Optional.empty() : counter(run, name, 0, 0);
    }

    private static List<Map.Entry<String, Long>> counters(Run run, String name) {
        Map<String, Long> all = run.dataflow().counters();
        return all.entrySet().stream()
                .filter(counter -> all.containsKey(name)
                        ? counter.getKey().equals(name)
                        : counter.getKey().endsWith("." + name))
                .toList();
    }
}
