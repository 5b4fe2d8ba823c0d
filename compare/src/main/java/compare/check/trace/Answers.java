package compare.check.trace;

import static java.util.stream.Collectors.joining;

import compare.check.Judgement;
import compare.check.Session;
import compare.common.trace.ObjectText;
import compare.common.trace.TracedKey;
import compare.common.workload.Column;
import compare.common.workload.ColumnType;
import compare.host.database.Sql;
import compare.match.TablePair;
import compare.match.computed.Field;
import compare.match.row.Multisets;
import compare.match.row.Schema;
import compare.model.Trace;
import compare.side.Result;
import compare.side.Rows;
import compare.side.Staged;
import compare.side.cluster.RemoteFiles;
import compare.table.Cell;
import compare.table.Cells;
import compare.workload.reference.Reference;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks the traced key's rows out of one side's result. */
final class Answers {
    private static final int MOST_ROWS = 50;

    private final TracedKey key;
    private final List<List<@Nullable String>> rows = new ArrayList<>();
    private List<String> columns = List.of();
    private long count;

    private Answers(String key) {
        this.key = new TracedKey(key);
    }

    static Trace.Answer of(Session session, Judgement.Pair pair, Result.Produced result, String key, boolean differs) {
        Answers found = new Answers(key);
        boolean here = true;
        if (result.rows() instanceof Rows.Computed computed) {
            here = !computed.onCluster();
            if (here) {
                found.readBuiltIn(computed.staged(), Path.of(computed.folder()));
            }
        } else if (result.rows() instanceof Rows.Right right && pair.left().rows() instanceof Rows.Computed) {
            found.query(right.staged(), Reference.TABLE);
        } else {
            here = Stream.of(pair.left(), pair.right())
                    .noneMatch(side ->
                            RemoteFiles.isUri(Session.output(side).path().given()));
            if (here) {
                session.tables(pair).forEach(tables -> found.readWritten(tables, result.equals(pair.left())));
            }
        }
        return new Trace.Answer(result.side().title(), found.columns, here ? found.count : null, found.rows, differs);
    }

    /** In the columns that were compared, of which the schema's last only notes a ragged row. */
    private void readWritten(TablePair tables, boolean left) {
        Schema schema = tables.layout().schema();
        Multisets.Side side = tables.layout().side(left);
        List<String> titles = schema.columns().stream()
                .limit(schema.size() - 1L)
                .map(Schema.Column::title)
                .toList();
        if (tables.name().isEmpty() && !titles.stream().allMatch(title -> title.matches("column \\d+"))) {
            columns = titles;
        }
        side.table().forEach(row -> {
            List<@Nullable String> cells =
                    new ArrayList<>(tables.name().isEmpty() ? List.of() : List.of(tables.name() + ":"));
            int first = cells.size();
            side.arrangement().apply(row).stream()
                    .limit(titles.size())
                    .forEach(cell -> cells.add(cell instanceof Cell.Null ? null : Cells.text(cell)));
            offer(cells.subList(first, first + schema.keys()), cells);
        });
    }

    private void readBuiltIn(Staged staged, Path folder) {
        try (Stream<Path> all = Files.walk(folder)) {
            List<Path> files = all.filter(file -> file.toString().endsWith(".parquet"))
                    .sorted()
                    .toList();
            if (!files.isEmpty()) {
                query(staged, Sql.parquet(files));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A joined row that has no left part carries its key in the right table's columns. */
    private void query(Staged staged, String table) {
        List<Column> all = staged.input().computation().resultColumns();
        List<Field> fields = Stream.concat(staged.columns().keys().stream(), staged.columns().values().stream())
                .toList();
        List<String> names = all.stream().map(Column::name).toList();
        columns = names.stream()
                .map(name -> fields.stream()
                        .filter(field -> field.column().equals(name))
                        .findFirst()
                        .map(Field::title)
                        .orElse(name))
                .toList();
        List<String> keys = staged.columns().writtenKeys().stream()
                .map(field -> names.contains("r" + field.column())
                        ? "coalesce(%1$s, r%1$s)".formatted(field.column())
                        : field.column())
                .toList();
        String selected = Stream.concat(keys.stream(), names.stream()).collect(joining(", "));
        // The database only narrows the rows down, where it spells the key's first field as the engines do.
        String likely = all.get(0).type().kind() == ColumnType.Kind.DOUBLE
                        || key.firstField().matches("(?s).*[.+-].*")
                ? "true"
                : "coalesce(contains((%s)::VARCHAR, %s), true)".formatted(keys.get(0), Sql.literal(key.firstField()));
        staged.database().forEach("SELECT %s FROM %s WHERE %s ORDER BY ALL".formatted(selected, table, likely), row -> {
            List<@Nullable String> cells = new ArrayList<>();
            for (int index = 1; index <= keys.size() + names.size(); index++) {
                Object cell = row.getObject(index);
                cells.add(
                        cell == null
                                ? null
                                : cell instanceof BigDecimal exact ? exact.toPlainString() : cell.toString());
            }
            offer(cells.subList(0, keys.size()), cells.subList(keys.size(), cells.size()));
        });
    }

    private void offer(List<@Nullable String> rowKey, List<@Nullable String> row) {
        if (key.matches(rowKey) && count++ < MOST_ROWS) {
            rows.add(row.stream()
                    .<@Nullable String>map(cell -> cell == null ? null : ObjectText.cut(cell))
                    .toList());
        }
    }
}
