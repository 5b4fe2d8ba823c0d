package compare.workload.stage.typing;

import compare.common.CompareException;
import compare.common.workload.ColumnType;
import compare.common.workload.ColumnType.Kind;
import compare.table.Excerpt;
import compare.table.options.ReadOptions;

/** A key column of each side of a join, under one type. */
public record KeyPair(TypedColumn left, TypedColumn right) {
    /** A type that the user gave to either column holds for both. */
    public static KeyPair of(Typing typing, LoadedColumn left, LoadedColumn right) {
        return new KeyPair(typing.key(left.orAsked(right.asked())), typing.key(right.orAsked(left.asked())))
                .agreed(typing.options());
    }

    private KeyPair agreed(ReadOptions options) {
        if (left.type().equals(right.type())) {
            return this;
        }
        if (left.source().filled() == 0 || right.source().filled() == 0) {
            return as(left.source().filled() == 0 ? right.type() : left.type());
        }
        if (has(Kind.TEXT) && has(Kind.DATE)) {
            return datesAndText(options);
        }
        if (has(Kind.TEXT)
                && !has(Kind.DOUBLE)
                && left.type().scale() + right.type().scale() == 0) {
            left.source()
                    .table()
                    .note("The keys %s and %s are compared as text, so 7 does not match 007 (%s changes that)."
                            .formatted(
                                    describe(left),
                                    describe(right),
                                    left.source().typeOption(Kind.LONG)));
            return as(ColumnType.TEXT);
        }
        if (has(Kind.INT) && (has(Kind.LONG) || has(Kind.DOUBLE))) {
            return as(has(Kind.LONG) ? ColumnType.LONG : ColumnType.DOUBLE);
        }
        if (Typing.isNumber(left.type()) && Typing.isNumber(right.type()) && !has(Kind.DOUBLE)) {
            ColumnType one = Typing.asDecimal(left.type());
            ColumnType other = Typing.asDecimal(right.type());
            int scale = Math.max(one.scale(), other.scale());
            int precision = scale + Math.max(one.precision() - one.scale(), other.precision() - other.scale());
            if (precision <= ColumnType.MAX_DIGITS) {
                return as(ColumnType.decimal(precision, scale));
            }
        }
        throw new CompareException(
                "The keys %s and %s have no common type that keeps every value. Choose one, such as %s or %s."
                        .formatted(
                                describe(left),
                                describe(right),
                                left.source().typeOption(Kind.DECIMAL),
                                left.source().typeOption(Kind.TEXT)));
    }

    /** Dates whose order of day and month is open are refused. Against any other text, dates keep their spelling. */
    private KeyPair datesAndText(ReadOptions options) {
        LoadedColumn text = (left.type().equals(ColumnType.TEXT) ? left : right).source();
        DateReader reader = new DateReader(text, options);
        if (reader.isAmbiguous()) {
            throw new CompareException(reader.ambiguity());
        }
        text.table()
                .note(
                        "Column %s is not wholly dates, as the other side's key is, so both are compared as text. %s shows the first value that is no date."
                                .formatted(Excerpt.of(text.name()), text.typeOption(Kind.DATE)));
        return new KeyPair(left.source().asText(), right.source().asText());
    }

    private boolean has(Kind kind) {
        return left.type().kind() == kind || right.type().kind() == kind;
    }

    private KeyPair as(ColumnType type) {
        return new KeyPair(left.as(type), right.as(type));
    }

    private static String describe(TypedColumn key) {
        return "%s (%s, in %s)"
                .formatted(
                        Excerpt.of(key.source().name()),
                        key.summary().type(),
                        key.source().origin().name());
    }
}
