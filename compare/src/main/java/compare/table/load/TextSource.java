package compare.table.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import compare.host.database.Database;
import compare.host.database.Sql;
import compare.table.Field;
import compare.table.Source;
import compare.table.file.Codec;
import compare.table.file.DataFile;
import compare.table.file.FileTable;
import compare.table.options.DecimalMark;
import compare.table.options.Quoting;
import compare.table.text.Dialect;
import compare.table.text.Lines;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * Delimited text or plain lines. DuckDB's strict reader parses a regular file once, in parallel. Where it refuses one,
 * or might have read it otherwise than {@link InputText} does, that reads it, and mends it or says where it is wrong.
 */
final class TextSource implements Source {
    private final InputText text;
    private final Layout layout;
    private final List<DataFile> files;
    private final RowSource rows;
    private final Path scratch;

    TextSource(String name, InputText text, Path scratch) {
        this.text = text;
        this.layout = text.layout();
        this.files = text.parts().stream().map(part -> part.file).toList();
        this.rows = new RowSource(name, layout.dialect().description(), new FileTable(files, text), scratch);
        this.scratch = scratch;
    }

    @Override
    public Description description() {
        Description read = rows.description();
        DecimalMark mark = layout.dialect().separator().equals(";") ? DecimalMark.COMMA : DecimalMark.POINT;
        return new Description(
                read.name(), read.format(), read.files(), read.fields(), read.notes(), !layout.isLines(), mark);
    }

    @Override
    public long load(Database database, String table, List<Integer> columns) {
        if (!suitsDuckDb() || !loadDirectly(database, table, columns)) {
            rows.load(database, table, columns);
        }
        return text.parts().stream().mapToLong(part -> part.blankRows).sum();
    }

    /** DuckDB would drop a backslash that escapes nothing. */
    private boolean suitsDuckDb() {
        return !files.isEmpty()
                && layout.dialect().spaces() != Dialect.Spaces.AFTER_SEPARATORS
                && layout.dialect().quoting() != Quoting.BACKSLASH
                && text.parts().stream()
                        .map(part -> part.layout)
                        .allMatch(other -> other.dialect().equals(layout.dialect())
                                && other.heading().equals(layout.heading()));
    }

    private boolean loadDirectly(Database database, String table, List<Integer> columns) {
        Map<DataFile, Path> plain = new HashMap<>();
        text.parts().forEach(part -> plain.put(part.file, plain(part, scratch.resolve(plain.size() + ".txt"))));
        boolean apart =
                columns.stream().anyMatch(column -> column >= layout.columns().size());
        try {
            Partitions.load(
                    database,
                    table,
                    files,
                    apart,
                    group -> query(group.get(0), group.stream().map(plain::get).toList(), columns));
        } catch (Database.QueryException refused) {
            // DuckDB's message does not tell a mendable file from a wrong one.
            return false;
        }
        List<Long> odd = database.one(
                "SELECT count_if(oddity = 1), count_if(oddity = 2), count_if(oddity = 3) FROM " + table
                        + " WHERE oddity > 0",
                row -> List.of(row.getLong(1), row.getLong(2), row.getLong(3)));
        if ((odd.get(1) > 0 && !layout.dropsRepeats())
                || (odd.get(2) > 0 && !text.parts().stream().allMatch(part -> part.quotes.agreesWithExpected()))) {
            return false;
        }
        if (odd.get(0) + odd.get(1) > 0) {
            database.execute(
                    "CREATE OR REPLACE TEMP TABLE %1$s AS FROM %1$s WHERE oddity NOT IN (1, 2)".formatted(table));
        }
        text.parts().get(0).blankRows = odd.get(0);
        text.parts().get(0).repeats = odd.get(1);
        return true;
    }

    /** The file, or a copy of its table in plain UTF-8. DuckDB's own gzip reader checks no checksum. */
    private static Path plain(InputText.Part part, Path copy) {
        DataFile file = part.file;
        if (file.codec() == Codec.NONE && file.charset().equals(UTF_8) && part.layout.linesAbove() == 0) {
            return file.path();
        }
        try (Lines above = part.layout.open(file);
                InputStream bytes = file.utf8();
                OutputStream out = Files.newOutputStream(copy)) {
            bytes.skipNBytes(above.consumed());
            IOUtils.copy(bytes, out, 1 << 18);
            return copy;
        } catch (IOException | RuntimeException e) {
            throw file.unreadable(e);
        }
    }

    private String query(DataFile first, List<Path> paths, List<Integer> columns) {
        List<Field> fields = rows.description().fields();
        List<Integer> all = IntStream.range(0, layout.columns().size()).boxed().toList();
        String selection = columns.stream()
                .map(column -> (column >= all.size()
                                ? Partitions.value(first, fields.get(column).name())
                                : layout.isLines() ? "coalesce(c0, '')" : Field.sql(column))
                        + " AS " + Field.sql(column))
                .collect(joining(", "));
        Dialect dialect = layout.dialect();
        return """
                SELECT %s, %s::TINYINT AS oddity FROM read_csv(%s, auto_detect = false, hive_partitioning = false, compression = 'none',
                  columns = %s, header = %s, delim = %s, nullstr = '%s', quote = '%8$s', escape = '%8$s')
                """.formatted(
                        selection,
                        layout.isLines()
                                ? "0"
                                : oddity(
                                        all.stream().map(Field::sql).toList(),
                                        dialect.quoting() != Quoting.NONE
                                                && paths.stream().anyMatch(TextSource::hasQuote)),
                        Sql.files(paths),
                        Field.textColumns(all),
                        layout.hasHeader(),
                        Sql.literal(dialect.separator()),
                        dialect.nulls() == Dialect.Nulls.HIVE ? "\\N" : "",
                        dialect.quoting() == Quoting.NONE ? "" : "\"");
    }

    /** SQL for 1 in a blank row, 2 in a repeated header, and 3 in a row whose quotes might have another reading. */
    private String oddity(List<String> columns, boolean quoted) {
        String all = String.join(", ", columns);
        // The comparison spares most rows the trimming.
        String blank = layout.dialect().nulls() == Dialect.Nulls.HIVE
                ? "false"
                : columns.size() == 1
                        ? "c0 IS NULL OR (c0 < '!' AND trim(c0, ' \t') = '')"
                        : "coalesce(" + all + ") IS NULL";
        List<String> heading = layout.heading();
        String repeat = "false";
        if (layout.hasHeader()) {
            String last = heading.get(heading.size() - 1);
            repeat = "CASE WHEN %s THEN coalesce(c0, '') IN (%s) AND concat(%s) = %s END"
                    .formatted(
                            columns.size() == 1 || last.isEmpty()
                                    ? "true"
                                    : columns.get(columns.size() - 1) + " = " + Sql.literal(last),
                            layout.repeatedOpenings().stream().map(Sql::literal).collect(joining(", ")),
                            Stream.concat(Stream.of("''"), columns.stream().skip(1))
                                    .collect(joining(", chr(31), ")),
                            Sql.literal(heading.stream()
                                    .skip(1)
                                    .map(name -> "\037" + name)
                                    .collect(joining())));
        }
        String doubt = quoted
                ? "contains(concat(%1$s), chr(10)) OR contains(concat(%1$s), chr(13)) OR contains(concat(%1$s), '\\')"
                        .formatted(all)
                : "false";
        return "(CASE WHEN %s THEN 1 WHEN %s THEN 2 WHEN %s THEN 3 ELSE 0 END)".formatted(blank, repeat, doubt);
    }

    /** Eight bytes at a time, which is far cheaper than asking DuckDB about each row. */
    private static boolean hasQuote(Path file) {
        long ones = 0x0101010101010101L;
        long[] words = new long[1 << 13];
        ByteBuffer bytes = ByteBuffer.allocate(words.length * Long.BYTES).order(ByteOrder.nativeOrder());
        try (FileChannel channel = FileChannel.open(file)) {
            long found = 0;
            // What a short read leaves in the buffer has been looked at before.
            while (found == 0 && channel.read(bytes.clear()) >= 0) {
                bytes.clear().asLongBuffer().get(words);
                for (long word : words) {
                    long zeroAtQuote = word ^ (ones * '"');
                    found |= (zeroAtQuote - ones) & ~zeroAtQuote & (ones << 7);
                }
            }
            return found != 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String place(long row) {
        return rows.place(row);
    }
}
