package compare.table.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import compare.table.Cell;
import compare.table.Cells;
import compare.table.Excerpt;
import compare.table.LineSink;
import compare.table.Rows;
import compare.table.Table;
import compare.table.file.DataFile;
import compare.table.file.FileReading;
import compare.table.file.FileTable;
import compare.table.options.Quoting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Text in one syntax, of which nothing is left out but a header that was asked for or confirmed. */
public final class TextReading implements FileReading {
    private final TextSample sample;
    private final Syntax syntax;
    private final Quotes.Expectation expectation;
    private final int width;
    private final boolean trailingTabs;
    private final List<String> header;
    private final @Nullable Quotes quotes;

    /**
     * @param width the number of columns, or 0 where there is no line to tell it
     * @param trailingTabs whether lines end with the tab that Hadoop Streaming puts before an empty value
     * @param header what a file's first line is left out for holding, or nothing
     */
    TextReading(
            TextSample sample,
            Syntax syntax,
            Quotes.Expectation expectation,
            int width,
            boolean trailingTabs,
            List<String> header) {
        this.sample = sample;
        this.syntax = syntax;
        this.expectation = expectation;
        this.width = width;
        this.trailingTabs = trailingTabs;
        this.header = header;
        this.quotes = syntax instanceof Dialect dialect
                ? new Quotes(sample.files(), file -> new Lines(file, false), dialect, width, expectation)
                : null;
    }

    /** How the table is read, if it is text. */
    public static Optional<TextReading> of(Table table) {
        return table instanceof FileTable files && files.reading() instanceof TextReading text
                ? Optional.of(text)
                : Optional.empty();
    }

    @Override
    public Table.Columns columns() {
        String separator = syntax instanceof Dialect dialect && isPlain() ? dialect.separator() : null;
        return new Table.Columns(width, header.isEmpty() ? syntax.names() : header, false, 0, separator);
    }

    @Override
    public boolean hasHeader() {
        return !header.isEmpty();
    }

    private boolean isPlain() {
        return syntax instanceof Dialect dialect
                && dialect.quoting() == Quoting.NONE
                && expectation == Quotes.Expectation.GIVEN;
    }

    private boolean isCsv() {
        return syntax instanceof Dialect dialect && dialect.nulls() == Dialect.Nulls.EMPTY;
    }

    public Optional<String> separator() {
        return syntax instanceof Dialect dialect ? Optional.of(dialect.separator()) : Optional.empty();
    }

    public boolean usesPattern() {
        return syntax instanceof LinePattern;
    }

    /** Whether the number of fields is a matter of reading, because keys often hold the separator. */
    public boolean isElastic() {
        return columns().names().isEmpty()
                && (width == 0
                        || syntax instanceof Tuples
                        || (isPlain() && !syntax.equals(Dialect.TABS) && !syntax.equals(Dialect.HIVE)));
    }

    public TextReading withWidth(int columns) {
        return new TextReading(sample, syntax, expectation, columns, trailingTabs, header);
    }

    public TextReading withHeader(List<String> names) {
        return new TextReading(sample, syntax, expectation, names.size(), trailingTabs, names);
    }

    /** As CSV, where the other side is CSV with the same separator, so that equal files are read alike. */
    public TextReading like(TextReading other) {
        return other.isCsv() && !isCsv() && separator().equals(other.separator())
                ? new TextReading(
                        sample,
                        other.syntax,
                        other.expectation == Quotes.Expectation.GIVEN ? other.expectation : Quotes.Expectation.LIKELY,
                        width,
                        trailingTabs,
                        header)
                : this;
    }

    /** A new reading, which need not ask what its quotes mean where the other side leaves the same doubt. */
    public TextReading sharingDoubts(TextReading other) {
        TextReading sharing = withWidth(width);
        if (sharing.quotes != null && other.quotes != null) {
            sharing.quotes.shareDoubtsWith(other.quotes);
        }
        return sharing;
    }

    /** Unopened, where the other side's tuples have as many items but group them otherwise. */
    public TextReading groupedLike(TextReading other) {
        if (syntax instanceof Tuples own && other.syntax instanceof Tuples theirs && isElastic() && other.isElastic()) {
            List<Integer> nesting = own.nesting(sample.firstLine());
            List<Integer> otherNesting = theirs.nesting(other.sample.firstLine());
            return nesting.size() == otherNesting.size() && !nesting.equals(otherNesting)
                    ? withWidth(nesting.size())
                    : this;
        }
        return this;
    }

    /** Gives up the guesses that the other side's number of columns speaks against. */
    public TextReading beside(int otherWidth) {
        if (otherWidth == 1 && expectation == Quotes.Expectation.UNLIKELY) {
            return new TextReading(sample, Dialect.TABS, Quotes.Expectation.GIVEN, 1, trailingTabs, header);
        }
        if (trailingTabs && width == 1 && otherWidth == 2) {
            return new TextReading(sample, Dialect.TABS, Quotes.Expectation.GIVEN, 2, false, header);
        }
        boolean guessed = expectation != Quotes.Expectation.GIVEN || (width == 1 && syntax.equals(Dialect.TABS));
        return width == otherWidth || width == 0 || !guessed
                ? this
                : sample.alternatives().stream()
                        .filter(other -> other.width == otherWidth)
                        .findFirst()
                        .orElse(this);
    }

    private boolean isNamedCsv() {
        return sample.files().stream()
                .limit(1)
                .anyMatch(file -> file.extension().equals("csv"));
    }

    @Override
    public List<String> assumptions() {
        List<String> assumed = new ArrayList<>();
        separator()
                .filter(separator -> width > 1 && !isNamedCsv() && (separator.equals(";") || separator.equals("|")))
                .ifPresent(separator -> assumed.add(Excerpt.of(separator) + " separates the fields"));
        if (!header.isEmpty()) {
            assumed.add("the first line is a header");
        }
        if (quotes != null) {
            quotes.surprise().ifPresent(quoting -> assumed.add(quoting.assumption()));
        }
        return assumed;
    }

    /** Whether two records that {@link #records} hands over alike are one row, and none can be unreadable. */
    public boolean recordsAreRows(TextReading other) {
        return syntax instanceof Dialect
                && syntax.equals(other.syntax)
                && isPlain() == other.isPlain()
                && width == other.width
                && header.equals(other.header);
    }

    /** Hands over a file's records without splitting them, except that quotes are spelled in one way. */
    public void records(DataFile file, LineSink sink) {
        boolean plain = isPlain();
        try (Cursor cursor = new Cursor(file)) {
            while (cursor.advance()) {
                if ((!plain && cursor.lines.hasQuote()) || (cursor.line == 1 && !header.isEmpty())) {
                    List<Cell> cells = cursor.cells();
                    if (!cursor.isHeader(cells)) {
                        byte[] record = spelling().line(cells).getBytes(UTF_8);
                        sink.accept(record, 0, record.length);
                    }
                } else {
                    cursor.lines.handTo(sink);
                }
            }
        }
    }

    /** The row of a record that {@link #records} has handed over. */
    public List<Cell> row(String record) {
        return requireNonNull(spelling().cells(record, null));
    }

    private Dialect spelling() {
        return isPlain() ? (Dialect) syntax : ((Dialect) syntax).with(Quoting.DOUBLED);
    }

    @Override
    public Rows rows(DataFile file) {
        return new Cursor(file);
    }

    private final class Cursor implements Rows {
        private final DataFile file;
        private final Lines lines;
        /** In CSV of several columns even a row of nulls has its separators. */
        private final boolean skipsBlanks = width > 1 && isCsv();

        private long line;

        Cursor(DataFile file) {
            this.file = file;
            this.lines = new Lines(file, false);
        }

        boolean advance() {
            do {
                if (!lines.advance()) {
                    return false;
                }
            } while (skipsBlanks && lines.isEmpty());
            if (trailingTabs) {
                lines.dropTrailingTab();
            }
            line = lines.number();
            return true;
        }

        List<Cell> cells() {
            List<Cell> cells = quotes == null ? syntax.cells(lines, width) : quotes.require(lines);
            if (cells == null) {
                throw lines.problem(line, Excerpt.of(lines.text()) + " " + syntax.complaint(file));
            }
            return cells;
        }

        boolean isHeader(List<Cell> cells) {
            return line == 1 && !header.isEmpty() && Cells.names(cells).equals(header);
        }

        @Override
        public @Nullable List<Cell> next() {
            while (advance()) {
                List<Cell> cells = cells();
                if (!isHeader(cells)) {
                    return cells;
                }
            }
            return null;
        }

        @Override
        public String place() {
            return file.place(line);
        }

        @Override
        public void close() {
            lines.close();
        }
    }
}
