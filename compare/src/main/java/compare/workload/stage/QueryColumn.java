package compare.workload.stage;

import compare.common.CompareException;
import compare.host.database.Database;
import compare.host.database.Sql;
import compare.model.InputSummary;
import compare.table.Excerpt;
import compare.table.options.ReadOptions;
import compare.workload.stage.typing.DateReader;
import compare.workload.stage.typing.LoadedColumn;
import compare.workload.stage.typing.NumberReader;
import compare.workload.stage.typing.NumberSpelling;
import compare.workload.stage.typing.TypedColumn;
import compare.workload.stage.typing.Typing;
import java.util.Locale;

/** A column as a user's query gets it: as it is stored, or typed from its text where the format has no types. */
record QueryColumn(String sql, InputSummary.ColumnSummary summary) {
    static QueryColumn of(LoadedColumn column, ReadOptions options) {
        if (column.asked().isPresent()) {
            return of(new Typing(options).payload(column));
        }
        if (!column.isText()) {
            return new QueryColumn(
                    column.sql(),
                    new InputSummary.ColumnSummary(
                            column.name(), column.type().toLowerCase(Locale.ROOT), column.nulls()));
        }
        return of(column.origin().untyped() ? inferred(column, options) : column.asText());
    }

    private static QueryColumn of(TypedColumn column) {
        return new QueryColumn(column.sql(), column.summary());
    }

    String selection() {
        return sql + " AS " + Sql.identifier(summary.name());
    }

    /** A job that reads the same file sees each value's spelling, so a leading zero or a local date stays text. */
    private static TypedColumn inferred(LoadedColumn column, ReadOptions options) {
        char mark = options.decimalMark().orElse(column.origin().usualMark()).symbol();
        String number = "regexp_full_match(%s, ' *-?(0|[1-9]\\d*)([.%s]\\d+)?([eE][-+]?\\d+)? *')"
                .formatted(column.sql(), mark);
        if (column.any("CASE WHEN %s THEN false ELSE NOT %s END"
                        .formatted(number, NumberSpelling.isMarker(column.sql())))
                || !column.any(number)) {
            return new DateReader(column, options).declaredDates().orElseGet(column::asText);
        }
        try {
            return new NumberReader(column, options, true).exact();
        } catch (Database.QueryException failed) {
            throw failed;
        } catch (CompareException notExact) {
            column.table().note("Column " + Excerpt.of(column.name()) + " is read as text. " + notExact.getMessage());
            return column.asText();
        }
    }
}
