package compare.match.computed;

import static java.util.stream.Collectors.joining;

import compare.host.database.Database;
import compare.host.database.Sql;
import compare.match.Table;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The query that counts how often each of two typed results holds each distinct row. */
final class CopyCount {
    private static final Set<String> INTEGERS = Set.of("TINYINT", "SMALLINT", "INTEGER", "BIGINT", "HUGEINT");

    private CopyCount() {}

    /** A relation of {@code left_copies}, {@code right_copies}, the fields' columns and their tolerance columns. */
    static String sql(Database database, Table left, Table right, List<Field> fields) {
        List<String> columns = fields.stream()
                .map(field -> Sql.identifier(field.column()))
                .distinct()
                .toList();
        List<String> types = database.list(
                "DESCRIBE SELECT %s FROM %s l, %s r"
                        .formatted(each(columns, "l.%1$s, r.%1$s"), left.sql(), right.sql()),
                row -> row.getString("column_type"));
        StringBuilder leftCells = new StringBuilder();
        StringBuilder rightCells = new StringBuilder();
        for (int i = 0; i < columns.size(); i++) {
            String column = columns.get(i);
            String leftType = types.get(2 * i);
            String rightType = types.get(2 * i + 1);
            // A union of other types would round one of them, and so hide a difference.
            boolean lossless = leftType.equals(rightType) || INTEGERS.containsAll(List.of(leftType, rightType));
            leftCells.append(", " + (lossless ? column : asText(column, leftType)) + " AS " + column);
            rightCells.append(", " + (lossless ? column : asText(column, rightType)) + " AS " + column);
        }
        StringBuilder tolerances = new StringBuilder();
        fields.stream()
                .map(Field::toleranceColumn)
                .filter(Objects::nonNull)
                .distinct()
                .map(Sql::identifier)
                .forEach(column -> {
                    leftCells.append(", NULL::DOUBLE AS " + column);
                    rightCells.append(", " + column);
                    tolerances.append(", min(" + column + ") AS " + column);
                });
        return """
                (SELECT count(*) FILTER (is_left) AS left_copies, count(*) FILTER (NOT is_left) AS right_copies, %1$s %2$s
                 FROM (SELECT true AS is_left %3$s FROM %4$s UNION ALL SELECT false %5$s FROM %6$s)
                 GROUP BY %1$s)""".formatted(String.join(", ", columns), tolerances, leftCells, left.sql(), rightCells, right.sql());
    }

    private static String asText(String column, String type) {
        boolean fractional = type.startsWith("DECIMAL") || type.equals("DOUBLE") || type.equals("FLOAT");
        return fractional
                ? "regexp_replace(" + column + "::VARCHAR, '\\.0*$|(\\.[0-9]*[1-9])0+$', '\\1')"
                : column + "::VARCHAR";
    }

    private static String each(List<String> columns, String template) {
        return columns.stream().map(template::formatted).collect(joining(", "));
    }
}
