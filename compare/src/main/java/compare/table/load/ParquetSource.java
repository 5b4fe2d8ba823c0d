package compare.table.load;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import compare.common.CompareException;
import compare.common.workload.ColumnType;
import compare.host.database.Database;
import compare.host.database.Sql;
import compare.table.Excerpt;
import compare.table.Field;
import compare.table.Source;
import compare.table.file.DataFile;
import compare.table.file.FileFormat;
import compare.table.file.FileTable;
import compare.table.options.DecimalMark;
import compare.table.parquet.ParquetPages;
import compare.table.typed.Chronology;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parquet files with the same columns, which DuckDB loads in parallel. */
final class ParquetSource implements Source {
    private final String name;
    private final List<DataFile> files;
    private final Path scratch;
    private final Map<DataFile, Part> parts = new LinkedHashMap<>();
    private final List<Field> stored;
    private Description description;

    /** @param path the file, or its decompressed copy */
    private record Part(Path path, List<Field> fields, long rows, Chronology chronology) {}

    ParquetSource(Database database, String name, List<DataFile> files, Path scratch) {
        this.name = name;
        this.files = files;
        this.scratch = scratch;
        files.forEach(file -> parts.put(file, describe(database, file, file.seekable(() -> scratch))));
        stored = part(files.get(0)).fields();
        files.forEach(file -> Field.requireSame(
                files.get(0).name(), stored, file.name(), part(file).fields()));
        description = new Description(
                name,
                FileFormat.PARQUET.title(),
                files.size(),
                Partitions.after(stored, FileTable.partitions(files)),
                List.of(),
                false,
                DecimalMark.POINT);
    }

    private Part part(DataFile file) {
        return requireNonNull(parts.get(file));
    }

    private static Part describe(Database database, DataFile file, Path path) {
        String rows = Sql.parquet(List.of(path));
        try {
            return new Part(
                    path,
                    database.list("DESCRIBE FROM " + rows, row -> new Field(row.getString(1), row.getString(2))),
                    database.number("SELECT count(*) FROM " + rows),
                    ParquetPages.verify(path));
        } catch (Database.QueryException e) {
            throw new CompareException(
                    file.name() + " is not a readable Parquet file: "
                            + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
                    e);
        } catch (IOException | RuntimeException e) {
            throw file.unreadable(e);
        }
    }

    @Override
    public Description description() {
        return description;
    }

    @Override
    public long load(Database database, String table, List<Integer> columns) {
        requireExact(database, columns);
        Partitions.load(
                database,
                table,
                files,
                columns.stream().anyMatch(column -> column >= stored.size()),
                group -> "SELECT %s FROM %s"
                        .formatted(
                                columns.stream()
                                        .map(column -> expression(group.get(0), column) + " AS " + Field.sql(column))
                                        .collect(joining(", ")),
                                Sql.parquet(group.stream()
                                        .map(file -> part(file).path())
                                        .toList())));
        if (hasOldCalendar(database, table, columns)) {
            Source rows = Sources.rows(name, FileFormat.PARQUET, files, List.of(), scratch);
            description = rows.description();
            return rows.load(database, table, columns);
        }
        return 0;
    }

    private String expression(DataFile file, int column) {
        String field = description.fields().get(column).name();
        return column < stored.size() ? Sql.identifier(field) : Partitions.value(file, field);
    }

    /** DuckDB knows only the new calendar. */
    private boolean hasOldCalendar(Database database, String table, List<Integer> columns) {
        return parts.values().stream()
                        .anyMatch(part ->
                                part.chronology().legacy() || part.chronology().legacyInt96())
                && columns.stream()
                        .filter(column ->
                                description.fields().get(column).type().matches("DATE|TIMESTAMP[\\w ]*"))
                        .anyMatch(column -> database.number("SELECT count(*) FROM %s WHERE %s < DATE '1900-01-01'"
                                        .formatted(table, Field.sql(column)))
                                > 0);
    }

    /** DuckDB reads a wider decimal as a double, and says nothing. */
    private void requireExact(Database database, List<Integer> columns) {
        List<String> tooWide = database.list(
                "SELECT name FROM parquet_schema(%s) WHERE precision > %s"
                        .formatted(Sql.files(List.of(part(files.get(0)).path())), ColumnType.MAX_DIGITS),
                row -> row.getString(1));
        boolean nested = !stored.stream().map(Field::name).toList().containsAll(tooWide);
        for (int column : columns) {
            Field field = description.fields().get(column);
            if (tooWide.contains(field.name()) || (nested && field.type().matches(".*DOUBLE.+"))) {
                throw new CompareException(
                        "%s: the column %s holds a decimal of more than %s digits, which neither engine holds. Write it as a narrower decimal or as a string."
                                .formatted(files.get(0).name(), Excerpt.of(field.name()), ColumnType.MAX_DIGITS));
            }
        }
    }

    @Override
    public String place(long row) {
        long rowsBefore = row;
        for (DataFile file : files) {
            if (rowsBefore < part(file).rows()) {
                return file.name() + ", row " + (rowsBefore + 1);
            }
            rowsBefore -= part(file).rows();
        }
        return name;
    }
}
