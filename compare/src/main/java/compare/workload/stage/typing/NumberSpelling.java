package compare.workload.stage.typing;

import compare.host.database.Sql;
import compare.table.options.DecimalMark;

/** SQL that recognises numbers written with one decimal mark, and respells them for an exact cast. */
public record NumberSpelling(String text, DecimalMark mark) {
    private static final String SPACES = " \t\u00a0\u202f";

    /** Whether the text is one of the usual ways to write that a number is missing. */
    public static String isMarker(String text) {
        return "regexp_full_match(%s, '(?i)[%s]*(NA|N/A|NaN|null|\\\\N)?[%2$s]*')".formatted(text, SPACES);
    }

    String isNumber() {
        String whole = "\\d+|[1-9]\\d{0,2}([%s'%s]\\d{3})+".formatted(mark.grouping(), SPACES.replace("\t", ""));
        String number = "[%1$s]*[-+\u2212]?((%2$s)([%3$s]\\d*)?|[%3$s]\\d+)([eE][-+]?\\d{1,3})?[%1$s]*"
                .formatted(SPACES, whole, mark.symbol());
        return "regexp_full_match(" + text + ", " + Sql.literal(number) + ")";
    }

    /** A number as a programming language writes it, perhaps with an exponent. */
    String literal() {
        return "translate(%s, %s, '.-')"
                .formatted(text, Sql.literal(mark.symbol() + "\u2212+'" + mark.grouping() + SPACES));
    }

    /** A number as a sign, digits and a point; null for a marker. DuckDB's cast refuses some exponents that fit. */
    String plain() {
        return """
                CASE WHEN regexp_full_match(%1$s, '-?\\d+([%2$s]\\d+)?') THEN replace(%1$s, ',', '.')
                     WHEN NOT %3$s THEN
                       [[number.sign || CASE
                            WHEN number.point <= 0 THEN '0.' || repeat('0', -number.point) || number.digits
                            ELSE rpad(number.digits[:number.point], number.point, '0') || '.' || number.digits[number.point + 1:] || '0'
                          END
                         FOR number IN [{sign: part.sign, digits: part.whole || part.fraction,
                                         point: (strlen(part.whole) + coalesce(try_cast(part.exponent AS INTEGER), 0))::INTEGER}]][1]
                        FOR part IN [regexp_extract(%4$s, '(-?)(\\d*)\\.?(\\d*)[eE]?(.*)', ['sign', 'whole', 'fraction', 'exponent'])]][1]
                END""".formatted(text, mark.symbol(), isMarker(text), literal());
    }
}
