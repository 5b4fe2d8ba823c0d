package compare.common.workload;

import compare.common.Labelled;
import java.io.Serializable;

/**
 * The types that reach an engine. Staging turns every other type into one of these without loss.
 *
 * @param precision the digits of a decimal, at most 38; otherwise 0
 * @param scale the digits after a decimal's point; otherwise 0
 */
public record ColumnType(Kind kind, int precision, int scale) implements Serializable {
    public static final int MAX_DIGITS = 38;
    public static final ColumnType INT = new ColumnType(Kind.INT, 0, 0);
    public static final ColumnType LONG = new ColumnType(Kind.LONG, 0, 0);
    public static final ColumnType DOUBLE = new ColumnType(Kind.DOUBLE, 0, 0);
    public static final ColumnType TEXT = new ColumnType(Kind.TEXT, 0, 0);
    public static final ColumnType DATE = new ColumnType(Kind.DATE, 0, 0);

    public enum Kind implements Labelled {
        INT,
        LONG,
        DECIMAL,
        DOUBLE,
        TEXT,
        DATE
    }

    public static ColumnType decimal(int precision, int scale) {
        return new ColumnType(Kind.DECIMAL, precision, scale);
    }

    /** The type of a sum of this type. Staging refuses values whose magnitudes would overflow it. */
    public ColumnType sum() {
        return kind == Kind.DOUBLE ? DOUBLE : decimal(MAX_DIGITS, scale);
    }

    /** The type's name in SQL, which DuckDB and Spark spell alike. */
    public String sql() {
        return switch (kind) {
            case INT -> "INTEGER";
            case LONG -> "BIGINT";
            case DECIMAL -> "DECIMAL(" + precision + "," + scale + ")";
            case DOUBLE -> "DOUBLE";
            case TEXT -> "STRING";
            case DATE -> "DATE";
        };
    }
}
