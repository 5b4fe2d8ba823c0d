package compare.diff;

import static java.util.stream.Collectors.joining;

import compare.database.Sql;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The compared columns as this package's queries name them, whatever the user calls them: {@code k0, k1} for keys,
 * {@code v0, v1} for values and {@code t0, t1} for the values' absolute tolerances.
 */
record Fields(List<Field> keys, List<Field> values) {
    /** The template once for each key, with its position in place of {@code #}. */
    String eachKey(String template) {
        return each(IntStream.range(0, keys.size()), template);
    }

    String eachValue(String template) {
        return each(IntStream.range(0, values.size()), template);
    }

    String eachExactValue(String template) {
        return each(IntStream.range(0, values.size()).filter(i -> !values.get(i).tolerant()), template);
    }

    int[] tolerantValues() {
        return IntStream.range(0, values.size())
                .filter(i -> values.get(i).tolerant())
                .toArray();
    }

    /** A select list that gives the fields their names here. Each column has a comma before it. */
    String renamed() {
        StringBuilder list = new StringBuilder();
        for (int i = 0; i < keys.size(); i++) {
            list.append(", " + Sql.identifier(keys.get(i).column()) + " AS k" + i);
        }
        for (int i = 0; i < values.size(); i++) {
            String tolerance = values.get(i).toleranceColumn();
            list.append(", " + Sql.identifier(values.get(i).column()) + " AS v" + i);
            list.append(", " + (tolerance == null ? "NULL" : Sql.identifier(tolerance)) + "::DOUBLE AS t" + i);
        }
        return list.toString();
    }

    /** A condition, never null, that the rows {@code l} and {@code r} agree in every value. */
    String allAgree() {
        return IntStream.range(0, values.size())
                .mapToObj(i -> " AND " + agree(i))
                .collect(joining("", "(true", ")"));
    }

    String agree(int value) {
        return agree(value, "l.v" + value, "r.v" + value, "least(l.t" + value + ", r.t" + value + ")");
    }

    String agree(int value, String left, String right, String absoluteTolerance) {
        Field field = values.get(value);
        String equal = "(" + left + " IS NOT DISTINCT FROM " + right + ")";
        if (!field.tolerant()) {
            return equal;
        }
        String magnitude = "greatest(abs(" + number(left) + "), abs(" + number(right) + "))";
        // Two numbers too small for a double both become 0, which says nothing about their ratio.
        String allowed = "greatest(%s, nullif(%s::DOUBLE * %s, 0))"
                .formatted(absoluteTolerance, field.relativeTolerance(), magnitude);
        // DuckDB orders NaN above every number, so a tolerance that is not finite would allow anything.
        return """
                (%1$s OR coalesce(isfinite(%2$s) AND isfinite(%3$s) AND abs(%2$s) <= %3$s, false))""".formatted(equal, "(" + number(left) + " - " + number(right) + ")", allowed);
    }

    /** The value as a double, or null. A cast alone would also take text such as " 1" and "1_000" for a number. */
    static String number(String value) {
        return """
                (CASE WHEN typeof(%1$s) <> 'VARCHAR' OR regexp_full_match(%1$s::VARCHAR, '-?[0-9.]+([eE][-+]?[0-9]+)?')
                 THEN TRY_CAST(%1$s AS DOUBLE) END)""".formatted(value);
    }

    private static String each(IntStream positions, String template) {
        return positions
                .mapToObj(i -> template.replace("#", Integer.toString(i)))
                .collect(joining());
    }
}
