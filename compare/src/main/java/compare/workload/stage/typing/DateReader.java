package compare.workload.stage.typing;

import compare.common.CompareException;
import compare.common.workload.ColumnType;
import compare.table.Excerpt;
import compare.table.options.ReadOptions;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds out whether a column's text is wholly dates, and in which format. */
public final class DateReader {
    private final LoadedColumn column;
    private final Optional<DateFormat> given;
    private final List<DateFormat> resembling;
    private final List<DateFormat> fitting;

    public DateReader(LoadedColumn column, ReadOptions options) {
        this.column = column;
        this.given = options.dateFormat().map(DateFormat::given);
        Optional<String> first = column.firstValue();
        Optional<DateFormat> chosen =
                given.filter(format -> first.filter(format::resembles).isPresent());
        this.resembling = chosen.map(List::of)
                .orElseGet(() -> DateFormat.common().stream()
                        .filter(format -> first.filter(format::resembles).isPresent())
                        .toList());
        chosen.ifPresent(this::refuseOtherThan);
        this.fitting = resembling.stream()
                .filter(format -> chosen.isPresent() || !column.any("NOT " + format.isDate(column.text())))
                .toList();
    }

    /** The dates, if one format fits every value. Formats with a month's name agree wherever both fit. */
    Optional<TypedColumn> dates() {
        return fitting.isEmpty() || isAmbiguous() ? Optional.empty() : Optional.of(read(fitting.get(0)));
    }

    /** The dates, if they are spelled as ISO or as the user said. */
    public Optional<TypedColumn> declaredDates() {
        return fitting.stream()
                .filter(format -> format.equals(DateFormat.ISO) || given.equals(Optional.of(format)))
                .findFirst()
                .map(this::read);
    }

    boolean isAmbiguous() {
        return fitting.size() > 1 && !fitting.get(0).namesMonth();
    }

    String ambiguity() {
        return "%s may have the day or the month first, and so may every date of the column. Say which with --date-format %s or --date-format %s."
                .formatted(
                        column.locate("true").orElseThrow(),
                        fitting.get(0).pattern(),
                        fitting.get(1).pattern());
    }

    TypedColumn require() {
        if (isAmbiguous()) {
            throw new CompareException(ambiguity());
        }
        return dates().orElseGet(() -> {
            DateFormat closest = resembling.stream()
                    .max(Comparator.comparingLong(format -> column.count(format.isDate(column.text()))))
                    .or(() -> given)
                    .orElse(DateFormat.ISO);
            refuseOtherThan(closest);
            return read(closest);
        });
    }

    private void refuseOtherThan(DateFormat format) {
        column.refuse(
                "NOT " + format.isDate(column.text()),
                "is not a date in the format " + format.pattern()
                        + ". Correct it, or name the format with --date-format.");
    }

    private TypedColumn read(DateFormat format) {
        if (!format.equals(DateFormat.ISO)) {
            column.table()
                    .note("Column " + Excerpt.of(column.name()) + " is read as dates in the format " + format.pattern()
                            + ".");
        }
        return new TypedColumn(column, format.date(column.text()), ColumnType.DATE, column.nulls());
    }
}
