package compare.input;

import compare.database.Sql;

/**
 * How text falls into records and fields.
 *
 * @param spaced whether spaces after a separator belong to the separator
 */
record Dialect(int separator, Quoting quoting, boolean spaced) {
    /** Each line is one field. The separator is a noncharacter, since DuckDB's reader must be given one. */
    static final Dialect LINES = new Dialect(Character.MAX_CODE_POINT, Quoting.NONE, false);

    static final Dialect STANDARD = new Dialect(',', Quoting.DOUBLED, false);

    String description() {
        if (equals(LINES)) {
            return "text";
        }
        return switch (separator) {
            case ',' -> "CSV";
            case '\t' -> "TSV";
            default -> "CSV, separated by " + Excerpt.of(Character.toString(separator));
        };
    }

    /** The arguments of DuckDB's {@code read_csv}. */
    String sql() {
        return "delim = %s, quote = %s, escape = %s"
                .formatted(
                        Sql.literal(Character.toString(separator)),
                        Sql.literal(quoting.quote),
                        Sql.literal(quoting.escape));
    }
}
