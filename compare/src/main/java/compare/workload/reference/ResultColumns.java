package compare.workload.reference;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import compare.common.workload.ColumnType;
import compare.host.database.Database;
import compare.host.database.Sql;
import compare.match.Table;
import compare.match.computed.Field;
import compare.workload.Lesson;
import compare.workload.Needs;
import compare.workload.ResultColumn;
import compare.workload.stage.ColumnNames;
import compare.workload.stage.StagedInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A result as the user sees it: their own column names, and a mean in place of its sum and count. */
public record ResultColumns(StagedInput input) {
    /** A shown column, and the SQL that gives it from the result's physical columns. */
    private record Shown(String title, String sql, ColumnType type) {}

    /** The physical columns that identify a row. */
    public List<Field> keys() {
        return fields(true);
    }

    /** The keys that a user's job writes, in its first columns. */
    public List<Field> writtenKeys() {
        return keys().stream().filter(key -> !key.column().startsWith("rk")).toList();
    }

    public List<Field> values() {
        return fields(false);
    }

    /** The reference's rows in a form that does not depend on the order of a floating-point sum. */
    public Table stable() {
        String columns = columns().stream()
                .map(column -> (isRounded(column) ? "printf('%%.8e', %1$s) AS %1$s" : "%s").formatted(column.name()))
                .collect(joining(", "));
        return new Table(Reference.TITLE, "(SELECT " + columns + " FROM " + Reference.TABLE + ")");
    }

    /** Writes the reference's rows as JSON Lines, in the order of their keys, with every digit of each number. */
    public void writeJsonLines(Database database, Path file) {
        String members = shown().stream()
                .map(column -> "to_json(%s::VARCHAR)::VARCHAR || ':' || coalesce(%s, 'null')"
                        .formatted(Sql.literal(column.title()), json(column)))
                .collect(joining(" || ',' || "));
        database.execute(
                "COPY (SELECT '{' || %s || '}' FROM %s ORDER BY %s) TO %s (FORMAT csv, HEADER false, QUOTE '', COMPRESSION none)"
                        .formatted(
                                members,
                                Reference.TABLE,
                                Reference.names(input.computation().resultColumns()),
                                Sql.literal(file.toString())));
    }

    /** Writes the reference's rows as a user's job would: a joined row has its key once, and first. */
    public void writeParquet(Database database, Path file) {
        Stream<String> keys = writtenKeys().stream()
                .map(key -> (isJoin() ? "coalesce(%1$s, r%1$s)" : "%s").formatted(key.column()) + " AS "
                        + Sql.identifier(key.title()));
        Set<String> keyColumns = keys().stream().map(Field::column).collect(Collectors.toSet());
        Stream<String> values = shown().stream()
                .filter(column -> !keyColumns.contains(column.sql()))
                .map(column -> column.sql() + " AS " + Sql.identifier(column.title()));
        database.execute("COPY (SELECT %s FROM %s) TO %s (FORMAT parquet)"
                .formatted(
                        Stream.concat(keys, values).collect(joining(", ")),
                        Reference.TABLE,
                        Sql.literal(file.toString())));
    }

    private List<ResultColumn> columns() {
        return lesson().result(input.computation().left(), input.computation().right());
    }

    private Lesson lesson() {
        return Lesson.of(input.computation().workload());
    }

    private List<Field> fields(boolean keys) {
        return columns().stream()
                .filter(column -> (column.role() == ResultColumn.Role.KEY) == keys)
                .map(column ->
                        new Field(column.name(), title(column), isRounded(column) ? Reference.ALLOWED_ERROR : null))
                .toList();
    }

    private static boolean isRounded(ResultColumn column) {
        return column.role() == ResultColumn.Role.ROUNDED;
    }

    private boolean isJoin() {
        return lesson().needs().right() == Needs.Right.JOINED;
    }

    private String title(ResultColumn column) {
        return column.title() == null ? usersName(column.name()) : column.title();
    }

    private String usersName(String physical) {
        boolean right = physical.startsWith("r");
        ColumnNames side = right ? requireNonNull(input.right()) : input.left();
        List<String> names = physical.contains("k") ? side.keys() : side.values();
        String name = names.get(Integer.parseInt(physical.substring(right ? 2 : 1)));
        boolean clashes = right
                && Stream.concat(input.left().keys().stream(), input.left().values().stream())
                        .anyMatch(name::equalsIgnoreCase);
        return clashes ? name + "_right" : name;
    }

    private List<Shown> shown() {
        List<ResultColumn> columns = new ArrayList<>(columns());
        if (isJoin()) {
            List<String> order = new ArrayList<>(input.left().physicalOrder());
            requireNonNull(input.right()).physicalOrder().forEach(name -> order.add("r" + name));
            columns.sort(Comparator.comparingInt(column -> order.indexOf(column.name())));
        }
        boolean mean = columns.stream().anyMatch(column -> column.name().equals(ResultColumn.TOTAL));
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        List<Shown> shown = new ArrayList<>();
        for (ResultColumn column : columns) {
            if (column.name().equals(ResultColumn.TOTAL)) {
                // By way of text, which rounds a wide decimal to the nearest double.
                shown.add(new Shown(unique("average", taken), "(total::VARCHAR::DOUBLE / n)", ColumnType.DOUBLE));
            } else if (!mean || !column.name().equals("n")) {
                shown.add(new Shown(
                        unique(title(column), taken),
                        column.name(),
                        column.column().type()));
            }
        }
        return shown;
    }

    private static String unique(String title, Set<String> taken) {
        String candidate = title;
        for (int number = 2; !taken.add(candidate); number++) {
            candidate = title + "_" + number;
        }
        return candidate;
    }

    private static String json(Shown column) {
        return (switch (column.type().kind()) {
                    case INT, LONG -> "%s::VARCHAR";
                    case DECIMAL -> "regexp_replace(%s::VARCHAR, '^(-?)\\.', '\\10.')";
                    case DOUBLE -> "CASE WHEN isfinite(%1$s) THEN %1$s::VARCHAR ELSE '\"' || %1$s || '\"' END";
                    case TEXT, DATE -> "to_json(%s::VARCHAR)::VARCHAR";
                })
                .formatted(column.sql());
    }
}
