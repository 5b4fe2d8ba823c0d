package compare.workload.stage;

import static java.util.Objects.requireNonNull;

import compare.host.database.Database;
import compare.host.database.Sql;
import compare.model.InputSummary;
import compare.table.Field;
import compare.table.Source;
import compare.table.options.ReadType;
import compare.workload.stage.typing.LoadedColumn;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The columns of a source that a computation uses, held by DuckDB so that the source is parsed only once. */
public final class LoadedTable implements AutoCloseable {
    private final Database database;
    private final Source source;
    private final String table;
    private final long skippedRows;
    private final long rows;
    private final Map<Integer, LoadedColumn> columns = new HashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();

    /** @param types the types that the user asked for, by column */
    LoadedTable(Database database, String table, Source source, List<Integer> indexes, Map<Integer, ReadType> types) {
        this.database = database;
        this.source = source;
        this.table = table;
        this.skippedRows = source.load(database, table, indexes);
        List<Long> counts =
                numbers(Stream.concat(Stream.of("*"), indexes.stream().map(Field::sql))
                        .map(column -> "count(" + column + ")")
                        .toList());
        this.rows = counts.get(0);
        List<String> names = new Header(source).distinctNames();
        List<Field> fields = source.description().fields();
        for (int index : indexes) {
            LoadedColumn column = new LoadedColumn(
                    this,
                    index,
                    names.get(index),
                    fields.get(index).type(),
                    rows - counts.get(1 + columns.size()),
                    Optional.ofNullable(types.get(index)).flatMap(ReadType::kind));
            columns.put(index, types.get(index) == ReadType.TIMESTAMP ? column.toTimestamps() : column);
        }
        notes.addAll(source.description().notes());
    }

    LoadedColumn column(int index) {
        return requireNonNull(columns.get(index));
    }

    public long rows() {
        return rows;
    }

    public Source source() {
        return source;
    }

    public Database database() {
        return database;
    }

    public String sql() {
        return table;
    }

    /** The values of whole-number aggregates over the table, with 0 for null. */
    public List<Long> numbers(List<String> aggregates) {
        return database.one("SELECT " + String.join(", ", aggregates) + " FROM " + table, row -> {
            List<Long> values = new ArrayList<>();
            for (int column = 1; column <= aggregates.size(); column++) {
                values.add(row.getLong(column));
            }
            return values;
        });
    }

    public void note(String sentence) {
        notes.add(sentence);
    }

    /** Writes the rows from one number up to another as Parquet that is cheap to decode. */
    void write(List<String> selection, long from, long to, Path file) {
        database.execute("""
                COPY (SELECT %s FROM %s WHERE rowid >= %s AND rowid < %s) TO %s
                (FORMAT parquet, PARQUET_VERSION V1, COMPRESSION uncompressed, WRITE_BLOOM_FILTER false)
                """.formatted(String.join(", ", selection), table, from, to, Sql.literal(file.toString())));
    }

    InputSummary summary(List<InputSummary.ColumnSummary> used) {
        Source.Description description = source.description();
        return new InputSummary(
                description.name(),
                description.format(),
                description.files(),
                rows,
                skippedRows,
                used,
                List.copyOf(notes));
    }

    @Override
    public void close() {
        database.execute("DROP TABLE " + table);
    }
}
