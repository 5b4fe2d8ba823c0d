package compare.table.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import compare.table.Cell;
import compare.table.file.DataFile;
import compare.table.options.OutputOptions;
import compare.table.options.Quoting;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The first lines of a table of text, which tell its syntax. Later lines are read in that syntax or refused. */
public final class TextSample {
    private static final int LINES = 1000;
    private static final List<String> SEPARATORS = List.of("\t", ";", ",", "|");

    private final List<DataFile> files;
    private final List<String> lines = new ArrayList<>();
    private final boolean trailingTabs;

    public TextSample(List<DataFile> files) {
        this.files = files;
        List<String> first =
                first(files, LINES).stream().filter(line -> !line.isEmpty()).toList();
        trailingTabs = !first.isEmpty() && first.stream().allMatch(line -> line.indexOf('\t') == line.length() - 1);
        first.forEach(line -> lines.add(trailingTabs ? line.substring(0, line.length() - 1) : line));
    }

    /** The first lines of the files together. Fewer where they are very long. */
    public static List<String> first(List<DataFile> files, int limit) {
        List<String> first = new ArrayList<>();
        long length = 0;
        for (Iterator<DataFile> remaining = files.iterator(); remaining.hasNext() && first.size() < limit; ) {
            try (Lines lines = new Lines(remaining.next(), false)) {
                while (first.size() < limit && length < Lines.MAX_BYTES && lines.advance()) {
                    first.add(lines.text());
                    length += first.get(first.size() - 1).length();
                }
            }
        }
        return first;
    }

    /** Whether every line is a tuple of several fields, as no table with a header has. */
    public boolean isTuples() {
        return !half("\t")
                && Tuples.of(lines)
                        .filter(tuples -> widths(tuples).stream().allMatch(width -> width > 1))
                        .isPresent();
    }

    public TextReading reading(OutputOptions options) {
        String pattern = options.pattern();
        if (pattern != null && Collections.frequency(widths(new LinePattern(pattern)), 0) * 2 <= lines.size()) {
            return matching(pattern);
        }
        Optional<String> given =
                Optional.ofNullable(options.separator()).map(Dialect::typed).filter(this::half);
        if (given.isEmpty() && half("\1")) {
            return reading(Dialect.HIVE, Quotes.Expectation.GIVEN);
        }
        if (!lines.isEmpty() && files.get(0).extension().equals("csv")) {
            return delimited(given.orElseGet(this::csvSeparator), true, options.quoting());
        }
        Optional<Tuples> tuples = half("\t") ? Optional.empty() : Tuples.of(lines);
        if (tuples.isPresent()) {
            return reading(tuples.get(), Quotes.Expectation.GIVEN);
        }
        return delimited(given.orElse(!half("\t") && isRegular(",") ? "," : "\t"), false, options.quoting());
    }

    public TextReading matching(String pattern) {
        return reading(new LinePattern(pattern), Quotes.Expectation.GIVEN);
    }

    /** The other ways to read the lines that give them a regular number of fields. */
    List<TextReading> alternatives() {
        return SEPARATORS.stream()
                .filter(this::isRegular)
                .map(separator -> delimited(separator, false, null))
                .toList();
    }

    private TextReading delimited(String separator, boolean named, @Nullable Quoting given) {
        Dialect csv = Dialect.csv(separator);
        boolean tabs = separator.equals("\t");
        if (given != null && (named || !tabs || lines.stream().anyMatch(line -> line.contains("\"")))) {
            return reading(csv.with(given), Quotes.Expectation.GIVEN);
        }
        if (named || needsQuotes(separator)) {
            return reading(csv, named && !tabs ? Quotes.Expectation.REQUIRED : Quotes.Expectation.LIKELY);
        }
        return reading(
                Dialect.plain(separator),
                separator.equals(",") ? Quotes.Expectation.UNLIKELY : Quotes.Expectation.GIVEN);
    }

    private TextReading reading(Syntax syntax, Quotes.Expectation quotes) {
        int width = width(
                syntax instanceof Dialect dialect && dialect.quoting() != Quoting.NONE
                        ? quotedWidths(dialect.separator())
                        : widths(syntax));
        return new TextReading(this, syntax, quotes, lines.isEmpty() ? 0 : width, trailingTabs, List.of());
    }

    String firstLine() {
        return lines.isEmpty() ? "" : lines.get(0);
    }

    List<DataFile> files() {
        return files;
    }

    /** Whether only taking quotes off gives every record the same fields. */
    private boolean needsQuotes(String separator) {
        if (lines.stream().noneMatch(line -> line.contains("\""))) {
            return false;
        }
        Set<Integer> quoted = Set.copyOf(quotedWidths(separator));
        return quoted.size() == 1
                && !quoted.contains(0)
                && !quoted.equals(Set.copyOf(widths(Dialect.plain(separator))));
    }

    private boolean isRegular(String separator) {
        List<Integer> widths = needsQuotes(separator) ? quotedWidths(separator) : widths(Dialect.plain(separator));
        return width(widths) > 1 && Collections.frequency(widths, width(widths)) * 2 >= widths.size();
    }

    /** A tab or a semicolon must be in most lines. It wins a tie with the comma, which is also a decimal mark. */
    private String csvSeparator() {
        int commaFields = width(quotedWidths(","));
        for (String separator : List.of("\t", ";")) {
            List<Integer> widths =
                    quotedWidths(separator).stream().filter(width -> width > 0).toList();
            if (Collections.frequency(widths, 1) * 2 < widths.size() && width(widths) >= Math.max(2, commaFields)) {
                return separator;
            }
        }
        return ",";
    }

    private List<Integer> quotedWidths(String separator) {
        List<Integer> doubled = widths(Dialect.csv(separator));
        List<Integer> backslash = widths(Dialect.csv(separator).with(Quoting.BACKSLASH));
        return Collections.frequency(backslash, 0) < Collections.frequency(doubled, 0) ? backslash : doubled;
    }

    /** The number of fields of each record, with 0 for one that cannot be read. */
    private List<Integer> widths(Syntax syntax) {
        List<Integer> widths = new ArrayList<>();
        if (lines.isEmpty()) {
            return widths;
        }
        try (Lines sample = new Lines(
                files.get(0), new ByteArrayInputStream(String.join("\n", lines).getBytes(UTF_8)), false)) {
            while (sample.advance()) {
                List<Cell> cells = syntax.cells(sample, 0);
                // The sample may end inside a quoted field.
                if (cells != null || sample.number() <= lines.size() || widths.isEmpty()) {
                    widths.add(cells == null ? 0 : cells.size());
                }
            }
        }
        return widths;
    }

    /** The commonest number of fields. Lines of one field say nothing: they are keys without a value. */
    private static int width(List<Integer> widths) {
        return widths.stream()
                .filter(width -> width > 1)
                .collect(groupingBy(width -> width, TreeMap::new, counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(1);
    }

    private boolean half(String text) {
        return !lines.isEmpty()
                && lines.stream().filter(line -> line.contains(text)).count() * 2 >= lines.size();
    }
}
