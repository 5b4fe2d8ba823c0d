package compare.spark.query;

import compare.common.metrics.Shuffle;
import compare.common.metrics.Shuffle.Cargo;
import compare.common.metrics.Shuffle.KeyedBy;
import compare.common.metrics.Shuffle.Side;
import compare.common.metrics.Stage;
import compare.common.workload.Computation;
import compare.common.workload.StagedTable;
import compare.common.workload.Strategy;
import compare.common.workload.Workload;
import java.util.List;
import java.util.Objects;

/** Tells what a built-in run's shuffle holds from the columns that it is partitioned by. */
final class Cargoes {
    private Cargoes() {}

    static boolean isSalted(Shuffle shuffle) {
        return by(shuffle, StagedTable.SALT) || by(shuffle, Queries.VALUE_SALT);
    }

    static Cargo of(Shuffle shuffle, Computation computation, List<Stage> stages) {
        boolean right = by(shuffle, "rk0");
        KeyedBy keyedBy = KeyedBy.KEY;
        if (by(shuffle, "v0") || by(shuffle, Queries.VALUE_SALT)) {
            keyedBy = KeyedBy.KEY_AND_VALUE;
        } else if (by(shuffle, StagedTable.SALT)) {
            keyedBy = KeyedBy.KEY_AND_SALT;
        }
        boolean fromSource = stages.stream()
                .filter(stage -> stage.id() == shuffle.writtenBy())
                .flatMap(stage -> stage.steps().stream())
                .anyMatch(step -> step.operator().startsWith("Scan"));
        long rows = right
                ? computation.requireRight().rows() * (isSalted(shuffle) ? Strategy.SALTS : 1)
                : computation.left().rows();
        // A join drops the null keys that cannot match before it shuffles.
        boolean whole = computation.workload() == Workload.WORDCOUNT || Objects.equals(shuffle.records(), rows);
        return new Cargo(
                right ? Side.RIGHT : Side.LEFT,
                keyedBy,
                fromSource && whole && shuffle.combining() != Shuffle.Combining.BEFORE);
    }

    private static boolean by(Shuffle shuffle, String column) {
        return shuffle.partitioning() != null && shuffle.partitioning().contains(column);
    }
}
