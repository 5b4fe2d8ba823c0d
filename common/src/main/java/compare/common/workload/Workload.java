package compare.common.workload;

import static compare.common.workload.Strategy.ADAPTIVE;
import static compare.common.workload.Strategy.BROADCAST_JOIN;
import static compare.common.workload.Strategy.CACHED;
import static compare.common.workload.Strategy.COMBINE;
import static compare.common.workload.Strategy.IN_MAPPER;
import static compare.common.workload.Strategy.NARROW;
import static compare.common.workload.Strategy.NO_COMBINE;
import static compare.common.workload.Strategy.RECOMPUTE;
import static compare.common.workload.Strategy.REPARTITION;
import static compare.common.workload.Strategy.SALTED;
import static compare.common.workload.Strategy.SHUFFLE_JOIN;

import compare.common.Labelled;
import java.util.List;

/**
 * What is computed. Each constant states the columns of its result under the physical names of {@link StagedTable};
 * {@link Computation#resultColumns()} gives their types.
 */
public enum Workload implements Labelled {
    /** {@code k0, n}: a count whose generated data has one hot key. */
    SKEWCOUNT("rows per key, with one hot key"),
    /** {@code k0.., n}. A null key is a group of its own. */
    COUNT("rows per key"),
    /** {@code k0, n}. The table has no key, and its {@code v0} is a line, split at {@link #WHITE_SPACE}. */
    WORDCOUNT("occurrences per word"),
    /** {@code k0.., total, n}: the sum and the number of the non-null {@code v0}. The sum of none is null. */
    AVERAGE("mean of a value per key"),
    /** {@code k0.., n}: the number of distinct non-null {@code v0}, which may be 0. */
    DISTINCT("distinct values per key"),
    /** {@code k0.., v0.., rk0.., rv0..}: the left row, then the right. A key with a null part matches nothing. */
    JOIN("rows of two tables matched by key"),
    /** {@code k0.., total, n, rv0..}: the result of {@link #AVERAGE}, inner-joined to the right table. */
    VISITS("mean visit length per date, joined to the weather"),
    /** {@code k0, v0}: the rows whose {@code k0} is even. Both columns are 64-bit integers. */
    FILTER("the rows with an even id"),
    /**
     * {@code k0, measure, n}. The derived table is the rows whose {@code v0} is even. One aggregate gives its rows per
     * key ({@code measure} is "count"), and a separate one its sum of {@code v0} per key ("sum").
     */
    REUSE("two aggregates over one derived table");

    /** The characters that separate words. */
    public static final String WHITE_SPACE = " \t\n\013\f\r";

    private final String summary;

    Workload(String summary) {
        this.summary = summary;
    }

    public String summary() {
        return summary;
    }

    public List<Strategy> strategies() {
        return switch (this) {
            case SKEWCOUNT, COUNT, WORDCOUNT, AVERAGE ->
                List.of(COMBINE, NO_COMBINE, IN_MAPPER, REPARTITION, SALTED, ADAPTIVE);
            case DISTINCT -> List.of(COMBINE, NO_COMBINE, SALTED);
            case JOIN -> List.of(SHUFFLE_JOIN, BROADCAST_JOIN, SALTED, ADAPTIVE);
            case VISITS -> List.of(COMBINE, REPARTITION);
            case FILTER -> List.of(NARROW);
            case REUSE -> List.of(RECOMPUTE, CACHED);
        };
    }

    /** The first two strategies tell the workload's lesson. */
    public List<Strategy> defaultStrategies() {
        return strategies().stream().limit(2).toList();
    }
}
