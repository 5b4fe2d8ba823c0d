package compare.table.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import compare.common.CompareException;
import compare.host.database.Database;
import compare.host.database.Sql;
import compare.model.text.Figures;
import compare.table.Cell;
import compare.table.Cells;
import compare.table.Field;
import compare.table.Rows;
import compare.table.Source;
import compare.table.Table;
import compare.table.file.FileFormat;
import compare.table.file.FileTable;
import compare.table.options.DecimalMark;
import compare.table.typed.TypedReading;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Any table, loaded by way of a copy in standard CSV of the columns that are used. */
final class RowSource implements Source {
    private static final long MIN_BUFFER_BYTES = 8 << 20;
    /** The types that the built-in jobs can compute on. Any other is loaded as text. */
    private static final Pattern COMPUTABLE = Pattern.compile(
            "TINYINT|SMALLINT|INTEGER|BIGINT|FLOAT|DOUBLE|DATE|BOOLEAN|DECIMAL\\(([12]?\\d|3[0-8]),\\d+\\)");

    private final String name;
    private final String format;
    private final FileTable table;
    private final List<Field> stored;
    private final boolean untyped;
    private final Path scratch;

    RowSource(String name, String format, FileTable table, Path scratch) {
        this.name = name;
        this.format = format;
        this.table = table;
        this.scratch = scratch;
        Table.Columns columns = table.reading().columns();
        untyped = !(table.reading() instanceof TypedReading) || format.equals(FileFormat.SEQUENCE.title());
        stored = table.reading() instanceof TypedReading typed
                ? typed.fields().stream()
                        .map(field -> COMPUTABLE.matcher(field.type()).matches() ? field : Field.text(field.name()))
                        .toList()
                : IntStream.range(0, columns.width())
                        .mapToObj(column -> Field.text(
                                columns.names().isEmpty()
                                        ? "column" + (column + 1)
                                        : columns.names().get(column)))
                        .toList();
        if (stored.isEmpty()) {
            throw new CompareException(name + " is empty: it has no columns and no rows.");
        }
    }

    @Override
    public Description description() {
        List<String> notes = table.assumptions().stream()
                .map(note -> note.endsWith(".") ? note : "In " + name + ", " + note + ".")
                .toList();
        return new Description(
                name,
                format,
                table.parts().size(),
                Partitions.after(stored, table.partitions()),
                notes,
                untyped,
                DecimalMark.POINT);
    }

    @Override
    public long load(Database database, String target, List<Integer> columns) {
        List<Field> fields = description().fields();
        int folders = table.partitions().size();
        int[] positions = columns.stream()
                .mapToInt(column -> column < stored.size()
                        ? folders + column
                        : table.partitions().indexOf(fields.get(column).name()))
                .toArray();
        Path copy = scratch.resolve("rows.csv");
        // A character takes at most three bytes, and a line must fit into one buffer.
        long buffer = MIN_BUFFER_BYTES + 3 * copy(positions, folders + stored.size(), copy);
        String selection = columns.stream()
                .map(column -> "%1$s::%2$s AS %1$s"
                        .formatted(Field.sql(column), fields.get(column).type()))
                .collect(joining(", "));
        database.execute(
                """
                CREATE OR REPLACE TEMP TABLE %s AS SELECT %s FROM read_csv(%s, auto_detect = false, hive_partitioning = false,
                  header = false, delim = ',', quote = '"', escape = '"', new_line = '\\n', nullstr = '-', allow_quoted_nulls = false,
                  columns = %s, max_line_size = %5$s, buffer_size = %5$s)
                """.formatted(target, selection, Sql.files(List.of(copy)), Field.textColumns(columns), buffer));
        return 0;
    }

    /** Returns the length of the longest line. */
    private long copy(int[] positions, int width, Path copy) {
        long longest = 0;
        try (Rows rows = table.rows();
                OutputStream out = Files.newOutputStream(copy)) {
            StringBuilder text = new StringBuilder();
            for (List<Cell> row; (row = rows.next()) != null; ) {
                if (row.size() != width) {
                    throw new CompareException(rows.place() + " has " + Figures.count(row.size(), "field")
                            + " where the table has " + width + ".");
                }
                int start = text.length();
                for (int position : positions) {
                    Cell cell = row.get(position);
                    if (cell instanceof Cell.Null) {
                        text.append("-,");
                    } else {
                        text.append('"')
                                .append(Cells.text(cell).replace("\"", "\"\""))
                                .append("\",");
                    }
                }
                text.setCharAt(text.length() - 1, '\n');
                longest = Math.max(longest, text.length() - start);
                if (text.length() > 1 << 16) {
                    out.write(text.toString().getBytes(UTF_8));
                    text.setLength(0);
                }
            }
            out.write(text.toString().getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return longest;
    }

    @Override
    public String place(long row) {
        try (Rows rows = table.rows()) {
            for (long passed = 0; rows.next() != null; passed++) {
                if (passed == row) {
                    return rows.place();
                }
            }
            return name;
        }
    }
}
