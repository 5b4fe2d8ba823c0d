package compare.output;

import static java.util.stream.Collectors.joining;

import compare.common.CompareException;
import compare.database.Sql;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rows on their way to DuckDB: some numbers and then cells, separated by tabs. A cell is percent-encoded where it
 * holds a control character or a percent sign, and a lone percent sign is null.
 */
final class RowFile implements AutoCloseable {
    private static final int LEAST_LINE_BYTES = 1 << 18;

    private final Path file;
    private final Writer writer;
    private int longest;
    private long rows;

    RowFile(Path file) throws IOException {
        this.file = file;
        writer = Files.newBufferedWriter(file);
    }

    static String column(int position) {
        return "c" + position;
    }

    static void append(StringBuilder line, @Nullable String cell) {
        if (cell == null) {
            line.append('%');
            return;
        }
        for (int i = 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if (c < ' ' || c == '%' || Character.isSurrogate(c)) {
                cell.codePoints().forEach(point -> escape(line, point));
                return;
            }
        }
        line.append(cell);
    }

    private static void escape(StringBuilder line, int point) {
        if (Character.getType(point) == Character.SURROGATE) {
            // UTF-8 has no bytes for it, so every such half would become the same question mark.
            throw new CompareException("An output holds the escape \\u" + Integer.toHexString(point)
                    + " without its other half, which is not text.");
        }
        if (point < ' ' || point == '%') {
            line.append('%').append(HexFormat.of().toHexDigits((byte) point));
        } else {
            line.appendCodePoint(point);
        }
    }

    synchronized void add(String numbers, String cells) {
        try {
            writer.append(numbers).append('\t').append(cells).append('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        longest = Math.max(longest, numbers.length() + cells.length());
        rows++;
    }

    synchronized long rows() {
        return rows;
    }

    /** The rows as a relation of the named numbers and then the cells, once the file is closed. */
    synchronized String sql(List<String> numbers, int cells) {
        int lineBytes = LEAST_LINE_BYTES + 3 * longest;
        List<String> columns =
                IntStream.range(0, cells).mapToObj(RowFile::column).toList();
        return """
                (SELECT * REPLACE (%s)
                 FROM read_csv(%s, columns = {%s, %s}, auto_detect = false, header = false, delim = '\t', new_line = '\\n',
                               quote = '', escape = '', nullstr = '%%', hive_partitioning = false,
                               max_line_size = %s, buffer_size = %s))""".formatted(
                columns.stream()
                        .map("CASE WHEN contains(%1$s, '%%') THEN url_decode(%1$s) ELSE %1$s END AS %1$s"::formatted)
                        .collect(joining(", ")),
                Sql.files(List.of(file)),
                numbers.stream().map(name -> Sql.literal(name) + ": 'BIGINT'").collect(joining(", ")),
                columns.stream().map(name -> name + ": 'VARCHAR'").collect(joining(", ")),
                lineBytes,
                4L * lineBytes);
    }

    @Override
    public synchronized void close() throws IOException {
        writer.close();
    }
}
