package compare.input;

import java.util.List;

/**
 * One record of a text file. It spans several lines where a quoted field does.
 *
 * @param line the first of its lines, from 1
 * @param wellQuoted false if a quote is never closed, or text follows a closing quote
 */
record TextRecord(long line, List<String> fields, boolean wellQuoted) {
    int width() {
        return fields.size();
    }

    /** The width without empty fields at the end. */
    int filledWidth() {
        int width = fields.size();
        while (width > 0 && fields.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    /** A line with nothing on it, or only spaces, or only separators. */
    boolean isBlank() {
        return wellQuoted
                && (filledWidth() == 0
                        || (width() == 1 && fields.get(0).chars().allMatch(letter -> letter == ' ' || letter == '\t')));
    }

    /** Whether it is a row of so many columns. A separator at the end of a line adds none. */
    boolean fits(int columns) {
        return wellQuoted && width() >= columns && filledWidth() <= columns;
    }
}
