package compare.table.options;

import compare.common.Labelled;
import compare.common.workload.ColumnType;
import java.util.Optional;

/** What {@code --type} can say that a column is. */
public enum ReadType implements Labelled {
    TEXT,
    INT,
    LONG,
    DECIMAL,
    DOUBLE,
    DATE,
    TIMESTAMP;

    /** The built-in jobs have no timestamps, and take them as text in one spelling. */
    public Optional<ColumnType.Kind> kind() {
        return this == TIMESTAMP ? Optional.empty() : Optional.of(ColumnType.Kind.valueOf(name()));
    }
}
