package compare.report.html;

import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns figures into CSS percentages of the largest. */
record Scale(double largest) {
    static Scale of(Stream<@Nullable Long> figures) {
        return new Scale(figures.filter(Objects::nonNull)
                .mapToLong(Long::longValue)
                .max()
                .orElse(0));
    }

    /** Empty for nothing, so that a template draws no bar at all. */
    String length(@Nullable Long figure) {
        return figure == null || figure == 0 ? "" : percent(figure / largest);
    }

    /** A bar's height, so that a plot of small figures takes little room. Empty for nothing. */
    String pixels(long figure, int tallest) {
        return figure == 0 ? "" : String.format(Locale.ROOT, "%.1fpx", tallest * (figure / largest));
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * share);
    }
}
