package compare.table.load;

import static java.util.Objects.requireNonNull;

import compare.common.CompareException;
import compare.model.text.Figures;
import compare.table.Cell;
import compare.table.Table;
import compare.table.file.DataFile;
import compare.table.options.Quoting;
import compare.table.options.ReadOptions;
import compare.table.text.Dialect;
import compare.table.text.Lines;
import compare.table.text.TextRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the separator and the header from the first records of an input. DuckDB's sniffer takes a short title for the
 * header and gives up on a line of spaces. A wrong separator loses no row, since every row must then fit the header.
 */
public final class LayoutSniffer {
    private static final int SAMPLE_RECORDS = 60;
    private static final int SAMPLE_BYTES = 1 << 18;
    private static final List<String> SEPARATORS = List.of("\t", ";", ",", "|");
    private static final Pattern NUMBER = Pattern.compile(" *[-+]?\\d[\\d.,]* *");
    private static final Pattern FIGURES = Pattern.compile(" *[-+$\u20ac\u00a3]?\\.?\\d[-+\\d.,:/ eETZ%]*");
    private static final Pattern MISSING = Pattern.compile("(?i) *(|NA|N/A|NaN|null|\\\\N|-|\\?) *");

    private final DataFile file;
    private final ReadOptions options;
    private final List<String> wanted;
    private final boolean header;

    /** One way to read the sample: what stands above the table, its header or else first row, and what follows. */
    private record Reading(Dialect dialect, List<TextRecord> above, TextRecord first, List<TextRecord> rest) {
        /** Empty names at the end of a header are no columns unless a row fills them. */
        int width() {
            int filled = rest.stream().mapToInt(TextRecord::filledWidth).max().orElse(0);
            return Math.max(first.filledWidth(), Math.min(filled, first.width()));
        }

        double shareThatFits() {
            int width = width();
            return (1.0 + rest.stream().filter(row -> row.fits(width)).count()) / (1 + rest.size());
        }
    }

    private LayoutSniffer(DataFile file, ReadOptions options, List<String> wanted, boolean header) {
        this.file = file;
        this.options = options;
        this.wanted = wanted;
        this.header = header;
    }

    /** A line that holds the wanted columns, which the user named, is not taken for a title. */
    public static Layout sniff(DataFile file, ReadOptions options, List<String> wanted) {
        return sniff(file, options, wanted, options.header().orElse(!isHive(file, options)));
    }

    public static Layout sniff(DataFile file, ReadOptions options, List<String> wanted, boolean header) {
        return new LayoutSniffer(file, options, wanted, header).layout();
    }

    static boolean isHive(DataFile file, ReadOptions options) {
        return options.separator()
                .map("\1"::equals)
                .orElseGet(() -> file.start().lines().limit(1).anyMatch(line -> line.contains("\1")));
    }

    private Layout layout() {
        Optional<String> given = isHive(file, options) ? Optional.of("\1") : options.separator();
        List<Reading> readings = given.map(List::of).orElse(SEPARATORS).stream()
                .flatMap(separator -> read(dialect(separator, Dialect.Spaces.AROUND_QUOTES)).stream())
                .toList();
        String usual = given.orElse(file.extension().equals("tsv") ? "\t" : ",");
        Optional<Reading> best = readings.stream()
                .filter(reading -> reading.first().width() > 1)
                .max(Comparator.comparing((Reading reading) -> namesWanted(reading.first()))
                        .thenComparingDouble(Reading::shareThatFits)
                        .thenComparingLong(reading -> -reading.first().line())
                        .thenComparingInt(reading -> header ? reading.width() : 0))
                .or(() -> readings.stream()
                        .filter(reading -> reading.dialect().separator().equals(usual))
                        .findFirst());
        if (best.isEmpty()) {
            return new Layout(
                    dialect(usual, Dialect.Spaces.AROUND_QUOTES), 0, List.of(), List.of(), Layout.Evidence.CERTAIN);
        }
        Reading reading = best.get();
        if (header && isSpaced(reading.first())) {
            reading = read(dialect(reading.dialect().separator(), Dialect.Spaces.AFTER_SEPARATORS))
                    .orElse(reading);
        }
        List<String> names = names(reading);
        return new Layout(
                reading.dialect(),
                (int) reading.first().line() - 1,
                header ? reading.first().fields().subList(0, names.size()) : List.of(),
                names,
                evidence(reading, names.size()));
    }

    private Dialect dialect(String separator, Dialect.Spaces spaces) {
        return separator.equals("\1") && options.quoting().isEmpty()
                ? Dialect.HIVE
                : new Dialect(separator, options.quoting().orElse(Quoting.DOUBLED), Dialect.Nulls.EMPTY, spaces);
    }

    private static boolean isSpaced(TextRecord header) {
        return header.width() > 1 && header.fields().stream().skip(1).allMatch(name -> name.startsWith(" "));
    }

    private List<String> names(Reading reading) {
        TextRecord first = reading.first();
        if (first.width() > Table.MAX_COLUMNS) {
            throw new CompareException(file.place(first.line()) + ": the table has more than the limit of "
                    + Figures.count(Table.MAX_COLUMNS, "column") + ".");
        }
        return IntStream.range(0, header ? reading.width() : first.width())
                .mapToObj(index -> header && !first.field(index).isBlank()
                        ? first.field(index).strip()
                        : "column" + (index + 1))
                .toList();
    }

    private Layout.Evidence evidence(Reading reading, int width) {
        TextRecord first = reading.first();
        List<TextRecord> rows =
                reading.rest().stream().filter(row -> row.fits(width)).toList();
        boolean wordAboveFigures = false;
        boolean likeRows = reading.above().stream()
                .anyMatch(line -> width > 1
                        && line.filledWidth() == width
                        && line.field(0).startsWith("# "));
        for (int index = 0; index < width; index++) {
            int column = index;
            String name = first.field(column);
            List<String> values = rows.stream()
                    .map(row -> row.field(column))
                    .filter(MISSING.asMatchPredicate().negate())
                    .toList();
            long figures = values.stream().filter(FIGURES.asMatchPredicate()).count();
            boolean mostlyFigures = figures * 2 > values.size() - Collections.frequency(values, name);
            if (FIGURES.matcher(name).matches()) {
                likeRows |= values.isEmpty() || figures > 0;
            } else {
                wordAboveFigures |= mostlyFigures && !MISSING.matcher(name).matches();
                likeRows |= values.contains(name);
            }
        }
        if (!header || options.header().isPresent() || wordAboveFigures) {
            return Layout.Evidence.CERTAIN;
        }
        boolean named = wanted.stream().anyMatch(name -> holds(first, name));
        return named ? Layout.Evidence.NAMED : likeRows ? Layout.Evidence.CONTRARY : Layout.Evidence.NONE;
    }

    private Optional<Reading> read(Dialect dialect) {
        List<TextRecord> sample = new ArrayList<>();
        List<Integer> gaps = new ArrayList<>();
        try (Lines lines = Layout.lines(options).open(file)) {
            while (sample.size() < SAMPLE_RECORDS
                    && (sample.size() < 3 || lines.consumed() < SAMPLE_BYTES)
                    && lines.advance()) {
                TextRecord record = new TextRecord(lines.number(), cells(dialect, lines));
                if (!record.isBlank(record.width())) {
                    sample.add(record);
                } else if (!sample.isEmpty() && !gaps.contains(sample.size())) {
                    gaps.add(sample.size());
                }
            }
        }
        if (sample.isEmpty()) {
            return Optional.empty();
        }
        int first = header && options.skipLines().isEmpty() ? headerIndex(sample, gaps) : 0;
        return Optional.of(new Reading(
                dialect, sample.subList(0, first), sample.get(first), sample.subList(first + 1, sample.size())));
    }

    /** What quotes mean is settled as the rows are read. Here any reading of a record will do. */
    private static List<Cell> cells(Dialect dialect, Lines lines) {
        String line = lines.text();
        List<Cell> cells = dialect.cells(line, null);
        if (cells == null) {
            cells = dialect.with(Quoting.BACKSLASH).cells(line, null);
        }
        if (cells == null) {
            cells = dialect.cells(line, lines);
        }
        return cells != null ? cells : requireNonNull(dialect.with(Quoting.NONE).cells(line, null));
    }

    /** @param gaps the index of each record that follows a blank line */
    private int headerIndex(List<TextRecord> sample, List<Integer> gaps) {
        int afterPreface = gaps.stream()
                .filter(gap -> gap < sample.size() && isPreface(sample.get(0), sample.subList(gap, sample.size())))
                .findFirst()
                .orElse(0);
        int index = afterPreface;
        while (index + 1 < sample.size() && isTitle(sample.get(index))) {
            index++;
        }
        if (index > afterPreface && !isHeader(sample.get(index))) {
            index = afterPreface;
        }
        return namesWanted(sample.get(0)) && !namesWanted(sample.get(index)) ? 0 : index;
    }

    /** Whether the file opens with lines such as "Exported,2024-05-01", and the records after a gap are the table. */
    private boolean isPreface(TextRecord opening, List<TextRecord> table) {
        TextRecord first = table.get(0);
        boolean ownShape = table.stream().limit(2).allMatch(row -> row.fits(first.filledWidth()))
                && !first.fits(opening.filledWidth());
        return isHeader(first) && (namesWanted(first) ? !namesWanted(opening) : ownShape);
    }

    private static boolean isTitle(TextRecord record) {
        return record.filledWidth() == 1 || record.field(0).startsWith("# ");
    }

    private boolean isHeader(TextRecord record) {
        return record.filledWidth() > 1
                && (namesWanted(record) || record.fields().stream().noneMatch(NUMBER.asMatchPredicate()));
    }

    private boolean namesWanted(TextRecord record) {
        return !wanted.isEmpty() && wanted.stream().allMatch(name -> holds(record, name));
    }

    private static boolean holds(TextRecord record, String name) {
        return !NUMBER.matcher(name).matches()
                && record.fields().stream().anyMatch(field -> field.strip().equalsIgnoreCase(name));
    }
}
