package compare.workload.stage.typing;

import compare.common.CompareException;
import compare.common.workload.ColumnType;
import compare.table.Excerpt;
import compare.table.options.DecimalMark;
import compare.table.options.ReadOptions;
import java.util.List;
import java.util.Optional;

/** Reads a column's text as numbers, exactly. */
public final class NumberReader {
    private static final int LONG_DIGITS = 18;

    private final LoadedColumn column;
    private final String text;
    private final Optional<DecimalMark> givenMark;
    private final DecimalMark usualMark;
    private final boolean markersAreNull;

    /** @param markersAreNull whether NA and its like mean a missing number; otherwise they are errors */
    public NumberReader(LoadedColumn column, ReadOptions options, boolean markersAreNull) {
        this.column = column;
        this.text = column.text();
        this.givenMark = column.isText() ? options.decimalMark() : Optional.of(DecimalMark.POINT);
        this.usualMark = givenMark.orElse(column.origin().usualMark());
        this.markersAreNull = markersAreNull;
    }

    /** A 64-bit integer or the narrowest decimal that holds every value. */
    public TypedColumn exact() {
        return unadorned().orElseGet(this::respelled);
    }

    TypedColumn whole(ColumnType type) {
        TypedColumn exact = exact();
        column.refuse(
                "%1$s <> trunc(%1$s) OR (%1$s IS NOT NULL AND try_cast(%1$s AS %2$s) IS NULL)"
                        .formatted(exact.sql(), type.sql()),
                "is not a whole number that the type " + type.kind().label() + " can hold. Use "
                        + column.typeOption(ColumnType.Kind.DECIMAL) + ".");
        return exact.as(type);
    }

    TypedColumn floating() {
        String number = "CASE WHEN NOT %s THEN %s::DOUBLE END"
                .formatted(NumberSpelling.isMarker(text), spelling().literal());
        column.refuse("isinf(" + number + ")", "is too large for a double.");
        return new TypedColumn(
                column, number, ColumnType.DOUBLE, column.nulls() + column.count(NumberSpelling.isMarker(text)));
    }

    /** The common case in one cheap pass: digits with at most a sign and a mark. Their length bounds the precision. */
    private Optional<TypedColumn> unadorned() {
        String number = markersAreNull ? "nullif(" + text + ", 'NA')" : text;
        String mark = "nullif(strpos(%s, '%s'), 0)".formatted(text, usualMark.symbol());
        List<Long> survey = column.table()
                .numbers(List.of(
                        "count(%s)".formatted(number),
                        "count_if(regexp_full_match(%s, '-?\\d+([%s]\\d+)?'))".formatted(text, usualMark.symbol()),
                        "max(coalesce(%s - 1, strlen(%s)))".formatted(mark, text),
                        "max(strlen(%s) - %s)".formatted(text, mark)));
        long numbers = survey.get(0);
        if (survey.get(1) != numbers) {
            return Optional.empty();
        }
        noteComma(usualMark);
        String plain = usualMark == DecimalMark.POINT ? number : "replace(" + number + ", ',', '.')";
        return typed(plain, survey.get(2), survey.get(3), column.filled() - numbers);
    }

    private TypedColumn respelled() {
        String plain = spelling().plain();
        record Digits(long whole, long fraction, long numbers) {}
        Digits digits = column.table()
                .database()
                .one(
                        "SELECT max(%s), max(%s), count(plain) FROM (SELECT %s AS plain FROM %s)"
                                .formatted(
                                        wholeDigits("plain"),
                                        fractionDigits("plain"),
                                        plain,
                                        column.table().sql()),
                        row -> new Digits(row.getLong(1), row.getLong(2), row.getLong(3)));
        return typed(plain, digits.whole(), digits.fraction(), column.filled() - digits.numbers())
                .orElseThrow(() -> {
                    String longest = digits.whole() > digits.fraction()
                            ? wholeDigits(plain) + " = " + digits.whole()
                            : fractionDigits(plain) + " = " + digits.fraction();
                    return new CompareException(
                            "%s makes the column need %s digits, and exact numbers have at most %s. To accept rounding, use %s."
                                    .formatted(
                                            column.locate(longest).orElseThrow(),
                                            digits.whole() + digits.fraction(),
                                            ColumnType.MAX_DIGITS,
                                            column.typeOption(ColumnType.Kind.DOUBLE)));
                });
    }

    private static String wholeDigits(String plain) {
        return "strlen(ltrim(split_part(" + plain + ", '.', 1), '-0'))";
    }

    private static String fractionDigits(String plain) {
        return "strlen(rtrim(split_part(" + plain + ", '.', 2), '0'))";
    }

    private Optional<TypedColumn> typed(String plain, long whole, long fraction, long markers) {
        if (whole + fraction > ColumnType.MAX_DIGITS) {
            return Optional.empty();
        }
        ColumnType type = fraction == 0 && whole <= LONG_DIGITS
                ? ColumnType.LONG
                : ColumnType.decimal((int) (whole + fraction), (int) fraction);
        return Optional.of(new TypedColumn(column, plain, type, column.nulls() + markers).as(type));
    }

    /** The decimal mark under which every value is a number. Where both are, they must not give two meanings. */
    private NumberSpelling spelling() {
        NumberSpelling usual = new NumberSpelling(text, usualMark);
        NumberSpelling other =
                new NumberSpelling(text, usualMark == DecimalMark.POINT ? DecimalMark.COMMA : DecimalMark.POINT);
        if (!column.any(isWrong(usual))) {
            if (givenMark.isEmpty()) {
                refuseAmbiguity(usual, other);
            }
            noteComma(usual.mark());
            return usual;
        }
        if (givenMark.isEmpty() && !column.any(isWrong(other))) {
            noteComma(other.mark());
            return other;
        }
        if (givenMark.isEmpty()) {
            column.refuse(isWrong(usual) + " AND " + isWrong(other), notANumber());
        }
        throw new CompareException(column.locate(isWrong(usual)).orElseThrow() + " is not a number with a decimal "
                + usualMark.label() + ". Give the whole column one decimal mark, and name it with --decimal-mark.");
    }

    private String notANumber() {
        return "is not a number. Correct it, or leave the field empty" + (markersAreNull ? " or NA." : ".");
    }

    private void refuseAmbiguity(NumberSpelling usual, NumberSpelling other) {
        String grouped = "contains(%s, '%s')".formatted(text, usual.mark().grouping());
        if (column.any(grouped) && !column.any(isWrong(other))) {
            column.refuse(
                    grouped,
                    "may have a decimal mark or a thousands separator. Say which with --decimal-mark point or --decimal-mark comma.");
        }
    }

    private void noteComma(DecimalMark mark) {
        if (mark == DecimalMark.COMMA && givenMark.isEmpty() && column.any("contains(" + text + ", ',')")) {
            column.table()
                    .note("Column " + Excerpt.of(column.name())
                            + " is read with a decimal comma (--decimal-mark changes that).");
        }
    }

    private String isWrong(NumberSpelling spelling) {
        return markersAreNull
                ? "NOT (%s OR %s)".formatted(spelling.isNumber(), NumberSpelling.isMarker(text))
                : "NOT " + spelling.isNumber();
    }
}
