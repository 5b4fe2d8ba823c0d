package compare.table.text;

import compare.common.CompareException;
import compare.table.Cell;
import compare.table.Cells;
import compare.table.Excerpt;
import compare.table.file.DataFile;
import compare.table.options.Quoting;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fields with a separator between them. */
public record Dialect(String separator, Quoting quoting, Nulls nulls, Spaces spaces) implements Syntax {
    /** Each line is one field. The separator is a noncharacter, since DuckDB's reader must be given one. */
    public static final Dialect LINES = plain(Character.toString(Character.MAX_CODE_POINT));

    public static final Dialect TABS = plain("\t");
    public static final Dialect HIVE = plain("\1");

    /** What an unquoted field must be to be null. */
    public enum Nulls {
        NEVER,
        EMPTY,
        HIVE
    }

    /** The spaces that are not part of a field. */
    public enum Spaces {
        NONE,
        /** One before an opening quote and any after a closing one, as in DuckDB. */
        AROUND_QUOTES,
        AFTER_SEPARATORS
    }

    /** With no quoting, as Hadoop's {@code TextOutputFormat} and Hive write. */
    public static Dialect plain(String separator) {
        return new Dialect(separator, Quoting.NONE, separator.equals("\1") ? Nulls.HIVE : Nulls.NEVER, Spaces.NONE);
    }

    public static Dialect csv(String separator) {
        return new Dialect(separator, Quoting.DOUBLED, Nulls.EMPTY, Spaces.NONE);
    }

    /** A separator as a user types it: {@code tab}, {@code space}, {@code \t}, {@code \001} or itself. */
    public static String typed(String given) {
        return switch (given) {
            case "tab" -> "\t";
            case "space" -> " ";
            default ->
                Pattern.compile("\\\\(?:t|([0-3][0-7]{2})|[xu](00\\p{XDigit}{2}|\\p{XDigit}{2}))")
                        .matcher(given)
                        .replaceAll(escape -> Matcher.quoteReplacement(Character.toString(
                                escape.group(1) != null
                                        ? Integer.parseInt(escape.group(1), 8)
                                        : escape.group(2) != null ? Integer.parseInt(escape.group(2), 16) : '\t')));
        };
    }

    public Dialect with(Quoting other) {
        return new Dialect(separator, other, nulls, spaces);
    }

    public String description() {
        return switch (separator) {
            case "," -> "CSV";
            case "\t" -> "TSV";
            case "\1" -> "Hive text";
            default -> equals(LINES) ? "text" : "CSV, separated by " + Excerpt.of(separator);
        };
    }

    public Cell unquoted(String field) {
        boolean isNull = nulls == Nulls.EMPTY ? field.isEmpty() : nulls == Nulls.HIVE && field.equals("\\N");
        return isNull ? Cell.NULL : new Cell.Text(field);
    }

    @Override
    public @Nullable List<Cell> cells(Lines lines, int width) {
        boolean simple = (quoting == Quoting.NONE || !lines.hasQuote()) && spaces != Spaces.AFTER_SEPARATORS;
        return simple && separator.length() == 1 && separator.charAt(0) < 0x80
                ? lines.split((byte) separator.charAt(0), this, width)
                : cells(lines.text(), lines);
    }

    /** Splits a record, whose quoted field may go on over more lines. */
    public @Nullable List<Cell> cells(String first, @Nullable Lines more) {
        List<Cell> cells = new ArrayList<>();
        String line = first;
        for (int at = 0; ; at += separator.length()) {
            while (spaces == Spaces.AFTER_SEPARATORS && !cells.isEmpty() && line.startsWith(" ", at)) {
                at++;
            }
            int open = isPadding(line, at) ? at + 1 : at;
            if (quoting != Quoting.NONE && line.startsWith("\"", open)) {
                StringBuilder field = new StringBuilder();
                at = unquote(line, open + 1, field);
                while (at < 0) {
                    if (more == null || field.length() > Lines.MAX_BYTES) {
                        return null;
                    }
                    field.append(more.ending());
                    if (!more.advance()) {
                        return null;
                    }
                    line = more.text();
                    at = unquote(line, 0, field);
                }
                while (isPadding(line, at)) {
                    at++;
                }
                if (at < line.length() && !line.startsWith(separator, at)) {
                    return null;
                }
                // Where nothing is the empty string, a pair of quotes must stay something else.
                cells.add(new Cell.Text(field.isEmpty() && nulls == Nulls.NEVER ? "\"\"" : field.toString()));
            } else {
                int next = line.indexOf(separator, at);
                int end = next < 0 ? line.length() : next;
                cells.add(unquoted(line.substring(at, end)));
                at = end;
            }
            if (at == line.length()) {
                return cells;
            }
        }
    }

    private boolean isPadding(String line, int at) {
        return spaces != Spaces.NONE && line.startsWith(" ", at) && !line.startsWith(separator, at);
    }

    /** Returns the position after the closing quote, or -1. */
    private int unquote(String line, int start, StringBuilder field) {
        char escape = quoting == Quoting.BACKSLASH ? '\\' : '"';
        int from = start;
        for (int at = start; at < line.length(); at++) {
            char letter = line.charAt(at);
            if (letter == escape
                    && at + 1 < line.length()
                    && (line.charAt(at + 1) == '"' || line.charAt(at + 1) == escape)) {
                field.append(line, from, at);
                from = ++at;
            } else if (letter == '"') {
                field.append(line, from, at);
                return at + 1;
            }
        }
        field.append(line, from, line.length());
        return -1;
    }

    /** The record of these cells, with quotes only where they are needed. */
    public String line(List<Cell> cells) {
        StringJoiner line = new StringJoiner(separator);
        for (Cell cell : cells) {
            String text = cell instanceof Cell.Null ? (nulls == Nulls.HIVE ? "\\N" : "") : Cells.text(cell);
            boolean breaks = text.contains(separator) || text.contains("\n") || text.contains("\r");
            if (quoting == Quoting.NONE && breaks) {
                throw new CompareException(Excerpt.of(text) + " cannot stand in a field without quotes.");
            }
            boolean quoted = quoting != Quoting.NONE
                    && (breaks
                            || text.contains("\"")
                            || (spaces == Spaces.AFTER_SEPARATORS && text.startsWith(" "))
                            || (text.isEmpty() && nulls == Nulls.EMPTY && cell instanceof Cell.Text));
            line.add(quoted ? '"' + escaped(text) + '"' : text);
        }
        return line.toString();
    }

    private String escaped(String text) {
        return quoting == Quoting.BACKSLASH
                ? text.replace("\\", "\\\\").replace("\"", "\\\"")
                : text.replace("\"", "\"\"");
    }

    @Override
    public String complaint(DataFile file) {
        return "has a quote that is never closed, or text after a closing quote. Double a quote inside a field, or set %1$s backslash or %1$s none."
                .formatted(file.option("quoting"));
    }
}
