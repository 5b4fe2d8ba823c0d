package compare.common.workload;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A workload over staged tables: everything that decides the result, and nothing that does not.
 *
 * @param right the other side of a join, with the same key types as {@code left}
 */
public record Computation(
        Workload workload, StagedTable left, @Nullable StagedTable right, JoinType joinType) implements Serializable {
    private static final Column COUNT = new Column("n", ColumnType.LONG);

    public StagedTable requireRight() {
        return requireNonNull(right, "the workload has no right table");
    }

    /** The leading columns of the result, by which the input is grouped or joined. */
    public List<Column> resultKeys() {
        return resultColumns().subList(0, Math.max(1, left.keys().size()));
    }

    /** The columns that the engines and the reference each produce, in order. */
    public List<Column> resultColumns() {
        List<Column> columns = new ArrayList<>(left.keyColumns());
        columns.addAll(
                switch (workload) {
                    case SKEWCOUNT, COUNT, DISTINCT -> List.of(COUNT);
                    case WORDCOUNT -> List.of(new Column("k0", ColumnType.TEXT), COUNT);
                    case AVERAGE, VISITS ->
                        List.of(new Column("total", left.values().get(0).sum()), COUNT);
                    case JOIN, FILTER -> left.valueColumns();
                    case REUSE -> List.of(new Column("measure", ColumnType.TEXT), COUNT);
                });
        if (right != null) {
            if (workload == Workload.JOIN) {
                columns.addAll(StagedTable.named("rk", right.keys()));
            }
            columns.addAll(StagedTable.named("rv", right.values()));
        }
        return List.copyOf(columns);
    }
}
