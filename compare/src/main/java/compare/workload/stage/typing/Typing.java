package compare.workload.stage.typing;

import static java.util.stream.Collectors.joining;

import compare.common.CompareException;
import compare.common.workload.ColumnType;
import compare.common.workload.ColumnType.Kind;
import compare.table.Excerpt;
import compare.table.options.ReadOptions;
import compare.workload.stage.LoadedTable;
import java.util.List;

/** Gives a column the type that its role calls for. Text is only ever retyped where no value loses by it. */
public record Typing(ReadOptions options) {
    /** A column that is grouped by, or whose distinct values are counted. */
    public TypedColumn key(LoadedColumn column) {
        return column.asked()
                .map(kind -> as(kind, column, false))
                .orElseGet(() -> {
                    if (!column.isText()) {
                        return column.asStored();
                    }
                    noteTotalRow(column);
                    DateReader reader = new DateReader(column, options);
                    if (reader.isAmbiguous()) {
                        column.table().note(reader.ambiguity() + " Until then they are compared as text.");
                    }
                    return reader.dates().orElseGet(column::asText);
                })
                .groupable();
    }

    private static void noteTotalRow(LoadedColumn column) {
        String lastIsTotal = "rowid = %s AND lower(trim(%s)) IN ('total', 'totals', 'grand total')"
                .formatted(column.table().rows() - 1, column.sql());
        if (column.any(lastIsTotal)) {
            column.table()
                    .note("The last row of " + column.origin().name()
                            + " looks like a row of totals. It is read as data; delete it if it is not.");
        }
    }

    /** A column that is carried along. */
    public TypedColumn payload(LoadedColumn column) {
        return column.asked().map(kind -> as(kind, column, true)).orElseGet(column::asStored);
    }

    /** A column that is summed for each key. */
    public TypedColumn summand(LoadedColumn column, List<TypedColumn> keys) {
        TypedColumn given = payload(column);
        if (!isNumber(given.type()) && column.asked().isPresent()) {
            throw new CompareException("The column " + Excerpt.of(column.name())
                    + " is averaged, so its --type must be int, long, decimal or double.");
        }
        TypedColumn number = isNumber(given.type()) ? given : new NumberReader(column, options, true).exact();
        if (number.type().kind() == Kind.DECIMAL && !sumsFit(number, keys)) {
            throw new CompareException(
                    "%s: a sum of the column %s could need more than %s digits, the most that stay exact. To accept rounding, use %s."
                            .formatted(
                                    column.origin().name(),
                                    Excerpt.of(column.name()),
                                    ColumnType.MAX_DIGITS,
                                    column.typeOption(Kind.DOUBLE)));
        }
        return number;
    }

    private TypedColumn as(Kind kind, LoadedColumn column, boolean markersAreNull) {
        NumberReader numbers = new NumberReader(column, options, markersAreNull);
        return switch (kind) {
            case TEXT -> column.asText();
            case INT -> numbers.whole(ColumnType.INT);
            case LONG -> numbers.whole(ColumnType.LONG);
            case DECIMAL -> {
                TypedColumn exact = numbers.exact();
                yield exact.as(asDecimal(exact.type()));
            }
            case DOUBLE -> column.asStored().type().equals(ColumnType.DOUBLE) ? column.asStored() : numbers.floating();
            case DATE -> new DateReader(column, options).require();
        };
    }

    static boolean isNumber(ColumnType type) {
        return type.kind() != Kind.TEXT && type.kind() != Kind.DATE;
    }

    static ColumnType asDecimal(ColumnType exact) {
        return exact.kind() == Kind.DECIMAL
                ? exact
                : ColumnType.decimal(String.valueOf(Long.MAX_VALUE).length(), 0);
    }

    /** Engines add in any order, so it is each key's sum of magnitudes that must fit. */
    private static boolean sumsFit(TypedColumn number, List<TypedColumn> keys) {
        LoadedTable table = number.source().table();
        if (number.type().precision() + String.valueOf(table.rows()).length() <= ColumnType.MAX_DIGITS) {
            return true;
        }
        // The unscaled digits are summed as integers of any size, so this check cannot overflow itself.
        String query = """
                SELECT count(*) FROM (
                  SELECT 1 FROM %s GROUP BY %s
                  HAVING strlen(sum(replace(abs(%s)::VARCHAR, '.', '')::BIGNUM)::VARCHAR) > %s)
                """;
        return table.database()
                        .number(query.formatted(
                                table.sql(),
                                keys.stream().map(TypedColumn::sql).collect(joining(", ")),
                                number.sql(),
                                ColumnType.MAX_DIGITS))
                == 0;
    }
}
