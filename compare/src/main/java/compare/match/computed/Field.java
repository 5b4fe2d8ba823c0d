package compare.match.computed;

import org.jspecify.annotations.Nullable;

/**
 * A column that both results have. Without a tolerance it is compared exactly; with or without, NaN equals only NaN,
 * an infinity only itself and null only null.
 *
 * @param title its name in a report
 * @param toleranceColumn a column that holds the absolute error allowed in each row; of typed results only the right has it
 * @param relativeTolerance the error allowed as a share of the larger magnitude, or 0
 */
public record Field(String column, String title, @Nullable String toleranceColumn, double relativeTolerance) {
    public Field(String column, String title, @Nullable String toleranceColumn) {
        this(column, title, toleranceColumn, 0);
    }

    boolean tolerant() {
        return toleranceColumn != null || relativeTolerance > 0;
    }
}
