package compare.table.load;

import static java.util.Objects.requireNonNull;

import compare.common.CompareException;
import compare.model.text.Figures;
import compare.table.Cell;
import compare.table.Excerpt;
import compare.table.Rows;
import compare.table.Table;
import compare.table.file.DataFile;
import compare.table.file.FileReading;
import compare.table.options.ReadOptions;
import compare.table.text.Dialect;
import compare.table.text.Lines;
import compare.table.text.Quotes;
import compare.table.text.TextRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The text files of an input, each with a layout of its own. People save these, so titles, blank rows and repeated
 * headers are left out, and counted. Every other row must fit the header.
 */
final class InputText implements FileReading {
    private final Map<DataFile, Part> parts = new LinkedHashMap<>();
    private final ReadOptions options;
    private final Layout first;

    /** One file, and what the last pass over it left out. */
    static final class Part {
        final DataFile file;
        final Layout layout;
        final Quotes quotes;
        long blankRows;
        long repeats;

        Part(DataFile file, Layout layout, ReadOptions options) {
            this.file = file;
            this.layout = layout;
            this.quotes = layout.quotes(file, options);
        }
    }

    /** @param none the layout where there are no files */
    InputText(List<DataFile> files, Function<DataFile, Layout> layouts, Layout none, ReadOptions options) {
        this.options = options;
        for (DataFile file : files) {
            Layout layout = layouts.apply(file);
            if (!layout.columns().isEmpty()) {
                parts.put(file, new Part(file, layout, options));
            }
        }
        first = parts().isEmpty() ? none : parts().get(0).layout;
        parts().forEach(this::requireSameColumns);
        if (parts.size() == 1 && first.evidence() == Layout.Evidence.CONTRARY) {
            throw new CompareException(
                    "%s: %s looks like the rows below it. Set --no-header if it is one of them, or --header if it names the columns.%s"
                            .formatted(
                                    parts().get(0).file.place(first.linesAbove() + 1L),
                                    Excerpt.of(String.join(" | ", first.heading())),
                                    first.linesAbove() > 0 ? " If the header stands above it, set --skip-lines." : ""));
        }
    }

    List<Part> parts() {
        return List.copyOf(parts.values());
    }

    Layout layout() {
        return first;
    }

    private void requireSameColumns(Part part) {
        if (!folded(first).stream()
                .sorted()
                .toList()
                .equals(folded(part.layout).stream().sorted().toList())) {
            throw new CompareException(
                    "%s has the columns %s, but %s has %s. Give every file the same header, or use --no-header if they have none."
                            .formatted(
                                    part.file.name(),
                                    Excerpt.of(String.join(", ", part.layout.columns())),
                                    parts().get(0).file.name(),
                                    Excerpt.of(String.join(", ", first.columns()))));
        }
    }

    private static List<String> folded(Layout layout) {
        return layout.columns().stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .toList();
    }

    @Override
    public Table.Columns columns() {
        return new Table.Columns(first.columns().size(), first.columns(), !first.hasHeader(), 0, null);
    }

    /** Whole sentences. */
    @Override
    public List<String> assumptions() {
        List<String> notes = new ArrayList<>();
        parts().stream()
                .filter(part ->
                        part.layout.linesAbove() > 0 && options.skipLines().isEmpty())
                .limit(1)
                .forEach(part -> notes.add("The table starts at " + part.file.place(part.layout.linesAbove() + 1L)
                        + "; what stands above it is left out (--skip-lines changes that)."));
        if (parts.size() == 1 && first.evidence() == Layout.Evidence.NONE) {
            notes.add("The first line of " + parts().get(0).file.name()
                    + " is taken for a header (--no-header changes that).");
        }
        long repeats = parts().stream().mapToLong(part -> part.repeats).sum();
        if (repeats > 0) {
            notes.add("The header is repeated on " + Figures.count(repeats, "later line") + ", left out.");
        }
        parts().stream()
                .flatMap(part -> part
                        .quotes
                        .surprise()
                        .map(quoting -> "In " + part.file.name() + ", " + quoting.assumption() + ".")
                        .stream())
                .limit(1)
                .forEach(notes::add);
        return notes;
    }

    @Override
    public Rows rows(DataFile file) {
        return new Cursor(requireNonNull(parts.get(file)));
    }

    private final class Cursor implements Rows {
        private final Part part;
        private final Layout layout;
        private final Lines lines;
        /** Where the file has each column, which may be in another order than in the first file. */
        private final int[] positions;

        private boolean beforeHeader;
        private long line;
        private long blankRows;
        private long repeats;

        Cursor(Part part) {
            this.part = part;
            layout = part.layout;
            lines = layout.open(part.file);
            beforeHeader = layout.hasHeader();
            List<@Nullable String> own = new ArrayList<>(folded(layout));
            positions = folded(first).stream()
                    .mapToInt(name -> {
                        int position = own.indexOf(name);
                        own.set(position, null);
                        return position;
                    })
                    .toArray();
        }

        @Override
        public @Nullable List<Cell> next() {
            while (lines.advance()) {
                line = lines.number();
                if (layout.isLines()) {
                    return List.of(new Cell.Text(lines.text()));
                }
                TextRecord record = new TextRecord(line, part.quotes.require(lines));
                if (beforeHeader) {
                    beforeHeader = false;
                } else if (record.isBlank(positions.length)) {
                    blankRows += record.width() > 1 || positions.length == 1 ? 1 : 0;
                } else if (isRepeat(fitting(record))) {
                    repeats++;
                } else {
                    return row(record);
                }
            }
            part.blankRows = blankRows;
            part.repeats = repeats;
            return null;
        }

        private TextRecord fitting(TextRecord record) {
            if (!record.fits(positions.length)) {
                throw new CompareException(place() + ": " + Excerpt.of(String.join(" | ", record.fields())) + " has "
                        + Figures.count(record.width(), "field") + " where the table has " + positions.length
                        + ". Quote a field that holds the separator, or set --separator or --skip-lines.");
            }
            return record;
        }

        private boolean isRepeat(TextRecord record) {
            boolean repeat = layout.hasHeader()
                    && record.field(0).contains(layout.heading().get(0))
                    && layout.repeatedOpenings().contains(record.field(0))
                    && record.fields()
                            .subList(1, positions.length)
                            .equals(layout.heading().subList(1, positions.length));
            if (repeat && !layout.dropsRepeats()) {
                throw new CompareException(place() + ": " + Excerpt.of(record.field(0))
                        + " may be a value or the header again. Set --header if it is the header, or --no-header --skip-lines "
                        + (layout.linesAbove() + 1) + " if it is a value.");
            }
            return repeat;
        }

        /** An empty field is null, quoted or not, except where the format has a null of its own. */
        private List<Cell> row(TextRecord record) {
            Cell[] row = new Cell[positions.length];
            for (int column = 0; column < row.length; column++) {
                boolean isNull = layout.dialect().nulls() == Dialect.Nulls.EMPTY
                        && record.field(positions[column]).isEmpty();
                row[column] = isNull ? Cell.NULL : record.cells().get(positions[column]);
            }
            return Arrays.asList(row);
        }

        @Override
        public String place() {
            return part.file.place(line);
        }

        @Override
        public void close() {
            lines.close();
        }
    }
}
