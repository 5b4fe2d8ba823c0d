package compare.table.options;

import compare.common.Labelled;

/** How a field of delimited text protects separators, line ends and quotes. */
public enum Quoting implements Labelled {
    /** RFC 4180: a quote inside quotes is doubled. */
    DOUBLED,
    /** What Spark writes by default. */
    BACKSLASH,
    /** A quote is a character like any other. */
    NONE;

    public String assumption() {
        return switch (this) {
            case DOUBLED -> "quotes enclose fields, as in CSV";
            case BACKSLASH -> "a backslash escapes a quote, as Spark writes CSV";
            case NONE -> "quotes are part of the values";
        };
    }
}
