package compare.findings;

import compare.common.metrics.Shuffle;
import compare.common.workload.Strategy;
import compare.model.Run;
import compare.text.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** One shuffle, with the run that it belongs to and its spread. */
record Crossing(Run run, Shuffle shuffle, Spread spread) {
    /** Every shuffle whose partitions were measured. */
    static List<Crossing> of(List<Run> runs) {
        List<Crossing> crossings = new ArrayList<>();
        for (Run run : runs) {
            for (Shuffle shuffle : Objects.requireNonNullElse(run.shuffles(), List.<Shuffle>of())) {
                Spread.of(shuffle).ifPresent(spread -> crossings.add(new Crossing(run, shuffle, spread)));
            }
        }
        return crossings;
    }

    /** Whether a repartition() call, and not the engine's setting, chose the number of partitions. */
    boolean repartitioned() {
        return run.strategy() == Strategy.REPARTITION
                || String.valueOf(shuffle.origin()).startsWith("REPARTITION");
    }

    /** Whether the key alone, as far as is known, decided which task read each record. */
    boolean placedByKey() {
        Shuffle.Cargo cargo = shuffle.cargo();
        return !Spread.regrouped(shuffle) && (cargo == null || cargo.keyedBy() == Shuffle.KeyedBy.KEY);
    }

    /** The share that combining saved; 0 where nothing was combined ahead of the shuffle, or it was not measured. */
    double saved() {
        return Objects.requireNonNullElse(Totals.of(shuffle).saved(), 0.0);
    }

    String largestPartition() {
        return "partition " + spread.largestPartition() + " of " + run.title() + " gets "
                + Figures.percent(spread.largestShare()) + " of the records, "
                + Figures.times(spread.largestOverMean()) + " the mean";
    }
}
