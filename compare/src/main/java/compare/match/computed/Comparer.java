package compare.match.computed;

import compare.host.database.Database;
import compare.host.database.Sql;
import compare.match.Table;
import compare.match.cell.CellRule;
import compare.match.cell.Outline.Grain;
import compare.match.difference.Cause;
import compare.match.difference.Causes;
import compare.match.difference.DifferenceFile;
import compare.match.difference.Mismatches;
import compare.match.row.Pairing;
import compare.match.row.Schema;
import compare.match.row.Surplus;
import compare.model.Difference;
import compare.table.Cell;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares a built-in workload's typed results where they are, in DuckDB. What does not cancel there is paired as any rows are. */
public final class Comparer {
    private Comparer() {}

    /**
     * Compares typed results. Equal ones take a single pass.
     *
     * @param right the reference, which holds any tolerance columns
     * @param differingRows where to write every differing row as JSON Lines, if there is one
     */
    public static Difference compare(
            Database database,
            Table left,
            Table right,
            List<Field> keys,
            List<Field> values,
            @Nullable Path differingRows) {
        String counted = CopyCount.sql(
                database,
                left,
                right,
                Stream.concat(keys.stream(), values.stream()).toList());
        record Totals(long left, long right, long unequal) {}
        Totals totals = database.one(
                "SELECT sum(left_copies)::BIGINT, sum(right_copies)::BIGINT, count(*) FILTER (left_copies <> right_copies) FROM "
                        + counted,
                row -> new Totals(row.getLong(1), row.getLong(2), row.getLong(3)));
        if (totals.unequal() == 0) {
            return identical(left.source(), right.source(), totals.left(), keys, values);
        }
        Schema schema = schema(keys, values);
        Mismatches mismatches = new Mismatches(schema);
        try (DifferenceFile file = new DifferenceFile(differingRows)) {
            Pairing pairing = new Pairing(schema, mismatches.andThen(mismatch -> file.write("", schema, mismatch)));
            pair(database, counted, keys, values, pairing);
            List<Cause> causes = new Causes(mismatches.evidence()).causes();
            return mismatches
                    .difference(left.source(), right.source(), totals.left(), totals.right(), pairing)
                    .explained(causes.stream().map(Cause::observation).toList(), null);
        }
    }

    /** The outcome for two results that hold every row equally often. */
    public static Difference identical(String left, String right, long rows, List<Field> keys, List<Field> values) {
        List<Difference.ValueColumn> columns = values.stream()
                .map(value -> new Difference.ValueColumn(value.title(), 0))
                .toList();
        return new Difference(left, right, rows, rows, 0, 0, 0, 0, null, titles(keys), columns, List.of(), List.of());
    }

    private static Schema schema(List<Field> keys, List<Field> values) {
        List<Schema.Column> columns = new ArrayList<>();
        keys.forEach(key ->
                columns.add(new Schema.Column(key.title(), key.title(), CellRule.KEY, Grain.DIGITS, Schema.UNBOUNDED)));
        int bound = keys.size() + values.size();
        for (Field value : values) {
            CellRule rule = new CellRule(false, value.relativeTolerance(), 0);
            columns.add(new Schema.Column(
                    value.title(),
                    value.title(),
                    rule,
                    Grain.DIGITS,
                    value.toleranceColumn() == null ? Schema.UNBOUNDED : bound++));
        }
        return new Schema(columns, keys.size(), false);
    }

    /** Hands over the rows that have no exact equal on the other side, key after key. */
    private static void pair(Database database, String counted, List<Field> keys, List<Field> values, Pairing pairing) {
        List<String> columns = Stream.of(
                        keys.stream().map(Field::column),
                        values.stream().map(Field::column),
                        values.stream().flatMap(value -> Stream.ofNullable(value.toleranceColumn())))
                .flatMap(names -> names.map(Sql::identifier))
                .toList();
        String sql = "SELECT left_copies, right_copies, %1$s FROM %2$s WHERE left_copies <> right_copies ORDER BY %1$s"
                .formatted(String.join(", ", columns), counted);
        List<Cell> key = new ArrayList<>();
        database.forEach(sql, row -> {
            List<Cell> cells = new ArrayList<>();
            for (int i = 0; i < columns.size(); i++) {
                boolean tolerant = i >= keys.size()
                        && i < keys.size() + values.size()
                        && values.get(i - keys.size()).tolerant();
                cells.add(cell(row.getObject(3 + i), tolerant));
            }
            if (key.isEmpty() ? !keys.isEmpty() : !sameKey(key, cells)) {
                pairing.endKey();
                key.clear();
                key.addAll(cells.subList(0, keys.size()));
            }
            pairing.add(new Surplus(row.getLong(1), row.getLong(2), cells));
        });
        pairing.endKey();
    }

    private static boolean sameKey(List<Cell> key, List<Cell> row) {
        return IntStream.range(0, key.size())
                .allMatch(i -> CellRule.KEY.agree(key.get(i), row.get(i)).holds());
    }

    /** @param number whether it is one even as text, which is how columns of two types are counted */
    private static Cell cell(@Nullable Object value, boolean number) {
        if (value instanceof Double binary) {
            return new Cell.Float64(binary);
        }
        if (value instanceof BigDecimal decimal) {
            return new Cell.Decimal(decimal);
        }
        String text = String.valueOf(value);
        return value == null
                ? Cell.NULL
                : number || value instanceof Number ? new Cell.Numeral(text) : new Cell.Str(text, false);
    }

    private static List<String> titles(List<Field> fields) {
        return fields.stream().map(Field::title).toList();
    }
}
