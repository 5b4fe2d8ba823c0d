package compare.table.load;

import compare.table.file.DataFile;
import compare.table.options.Quoting;
import compare.table.options.ReadOptions;
import compare.table.text.Dialect;
import compare.table.text.Lines;
import compare.table.text.Quotes;
import java.util.List;

/**
 * Where the table of an input's text file starts and what its columns are.
 *
 * @param linesAbove the lines above the header, or above the first row if there is no header
 * @param heading the header's fields as they are spelled; none without a header
 * @param columns none for a file with nothing in it
 */
public record Layout(Dialect dialect, int linesAbove, List<String> heading, List<String> columns, Evidence evidence) {
    /** What speaks for the first line being a header. */
    public enum Evidence {
        /** The user's word, or words above numbers or dates. */
        CERTAIN,
        /** It holds the columns that the user names. */
        NAMED,
        /** Nothing either way. */
        NONE,
        /** It looks like the rows below it. */
        CONTRARY
    }

    public static Layout lines(ReadOptions options) {
        return new Layout(Dialect.LINES, options.skipLines().orElse(0), List.of(), List.of("value"), Evidence.CERTAIN);
    }

    public Layout with(Dialect other) {
        return new Layout(other, linesAbove, heading, columns, evidence);
    }

    public boolean hasHeader() {
        return !heading.isEmpty();
    }

    /** Blank lines are rows of a text, and are not rows of a table. */
    public boolean isLines() {
        return dialect.equals(Dialect.LINES);
    }

    /** The lines from the header on. */
    public Lines open(DataFile file) {
        Lines lines = new Lines(file, true);
        for (int skipped = 0; skipped < linesAbove && lines.advance(); ) {
            skipped++;
        }
        return lines;
    }

    /** In a file of tabs a stray quote is commoner than a quoted field. */
    public Quotes quotes(DataFile file, ReadOptions options) {
        Quotes.Expectation expectation = options.quoting().isPresent() || dialect.quoting() == Quoting.NONE
                ? Quotes.Expectation.GIVEN
                : dialect.separator().equals("\t") ? Quotes.Expectation.LIKELY : Quotes.Expectation.REQUIRED;
        return new Quotes(List.of(file), this::open, dialect, columns.size(), expectation);
    }

    /** How the header's first field reads in the middle of files that {@code cat} has joined. */
    List<String> repeatedOpenings() {
        String first = heading.get(0);
        return List.of(first, "\uFEFF" + first, "\uFEFF\"" + first + "\"");
    }

    /** In a single column of words, the header's word may well be a value. */
    boolean dropsRepeats() {
        return columns.size() > 1 || evidence == Evidence.CERTAIN;
    }
}
