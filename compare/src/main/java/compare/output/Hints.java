package compare.output;

import compare.model.Difference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Likely causes of a difference that lie in how the outputs are laid out. */
final class Hints {
    private Hints() {}

    static List<String> of(Sides sides, Difference difference) {
        List<String> hints = new ArrayList<>();
        long fewerRows = Math.min(difference.leftRows(), difference.rightRows());
        long unmatched = difference.changed() + Math.min(difference.onlyLeft(), difference.onlyRight());
        if (fewerRows > 0
                && unmatched == fewerRows
                && difference.sample().stream().anyMatch(row -> irregular(difference, row))) {
            hints.add(
                    "The outputs' rows have different numbers of fields. See --ignore, --output-separator and --pattern.");
        }
        header(sides.left(), "left", difference, Difference.Row::left).ifPresent(hints::add);
        header(sides.right(), "right", difference, Difference.Row::right).ifPresent(hints::add);
        if (difference.sample().stream()
                .allMatch(row ->
                        row.key().indexOf("") == 0 && row.changedCells().isEmpty() && irregular(difference, row))) {
            hints.add("One output has blank lines, which count as rows.");
        }
        if (difference.likelyCauses().stream().anyMatch(cause -> cause.contains("as null"))) {
            hints.add("Where some text means null, name it with --null-text.");
        }
        return hints;
    }

    private static boolean irregular(Difference difference, Difference.Row row) {
        int last = difference.valueColumns().size() - 1;
        return last >= 0
                && difference.valueColumns().get(last).name().equals(RowEncoder.OTHER_FIELDS)
                && Stream.of(row.left(), row.right()).anyMatch(cells -> cells != null && !"".equals(cells.get(last)));
    }

    /** A first line that is among the differing rows, and has a word where the second line has a number. */
    private static Optional<String> header(
            Side side,
            String name,
            Difference difference,
            Function<Difference.Row, @Nullable List<@Nullable String>> values) {
        if (!(side.format() instanceof TextFormat text) || text.header()) {
            return Optional.empty();
        }
        List<String> first = text.row(side.parts().files(), 1);
        boolean looksLikeHeader = !first.isEmpty()
                && first.stream().allMatch(cell -> Numbers.canonical(cell) == null)
                && text.row(side.parts().files(), 2).stream().anyMatch(cell -> Numbers.canonical(cell) != null);
        boolean differs =
                difference.sample().stream().anyMatch(row -> values.apply(row) != null && first.containsAll(row.key()));
        return looksLikeHeader && differs
                ? Optional.of("The first line of " + side.output().source()
                        + " looks like a header, and was counted as a row. If it is one, pass --output-header " + name
                        + ".")
                : Optional.empty();
    }
}
