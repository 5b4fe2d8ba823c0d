package compare.mapreduce.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import compare.common.workload.Column;
import compare.common.workload.ColumnType;
import compare.mapreduce.probe.KeyView;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/** Shows the probe the key columns of a shuffled tuple, without the salt or side that follows them. */
public final class TupleKeys implements KeyView {
    private static final String COLUMNS = "compare.key.columns";
    private static final int SMALLEST_PLAIN_EXPONENT = -4;
    private static final int LARGEST_PLAIN_EXPONENT = 15;

    private final List<Column> columns;

    TupleKeys(JobConf job) {
        columns = Columns.get(job, COLUMNS);
    }

    public static void describe(Job job, List<Column> keys) {
        Columns.set(job.getConfiguration(), COLUMNS, keys);
        job.getConfiguration().setClass(KeyView.PROPERTY, TupleKeys.class, KeyView.class);
    }

    @Override
    public boolean same(byte[] key, int size, byte[] other, int otherStart, int otherSize) {
        return TupleComparator.compareFirst(columns.size(), key, 0, other, otherStart) == 0;
    }

    /** As DuckDB casts the key to text, so that the tool can match it with the keys of the input. */
    @Override
    public @Nullable String spell(byte[] key) {
        Fields fields = new Fields().reset(key, TupleComparator.firstField(key, 0), key.length);
        StringJoiner parts = new StringJoiner(", ");
        for (Column column : columns) {
            if (fields.next().isNull() && columns.size() == 1) {
                return null;
            }
            parts.add(fields.isNull() ? "NULL" : spell(fields, column.type()));
        }
        return parts.toString();
    }

    private static String spell(Fields field, ColumnType type) {
        return switch (type.kind()) {
            case INT, LONG -> Long.toString(field.number());
            case DECIMAL -> {
                String plain = new BigDecimal(field.bigNumber(), type.scale()).toPlainString();
                yield type.precision() == type.scale() ? plain.replace("0.", ".") : plain;
            }
            case DOUBLE -> spellDouble(Double.longBitsToDouble(field.number()));
            case TEXT -> new String(field.array(), field.start(), field.end() - field.start(), UTF_8);
            case DATE -> spellDate(field.number());
        };
    }

    private static String spellDate(long day) {
        if (Math.abs(day) == Integer.MAX_VALUE) {
            return day < 0 ? "-infinity" : "infinity";
        }
        LocalDate date = LocalDate.ofEpochDay(day);
        boolean commonEra = date.getYear() > 0;
        return String.format(
                Locale.ROOT,
                "%04d-%02d-%02d%s",
                commonEra ? date.getYear() : 1 - date.getYear(),
                date.getMonthValue(),
                date.getDayOfMonth(),
                commonEra ? "" : " (BC)");
    }

    private static String spellDouble(double number) {
        if (!Double.isFinite(number)) {
            return Double.toString(number).replace("Infinity", "inf").toLowerCase(Locale.ROOT);
        }
        BigDecimal shortest = IntStream.iterate(1, digits -> digits + 1)
                .mapToObj(digits -> new BigDecimal(number).round(new MathContext(digits, RoundingMode.HALF_EVEN)))
                .filter(rounded -> rounded.doubleValue() == number)
                .findFirst()
                .orElseThrow();
        int exponent = shortest.precision() - shortest.scale() - 1;
        if (exponent < SMALLEST_PLAIN_EXPONENT || exponent > LARGEST_PLAIN_EXPONENT) {
            return String.format(
                    Locale.ROOT, "%se%+03d", shortest.movePointLeft(exponent).stripTrailingZeros(), exponent);
        }
        return shortest.setScale(Math.max(1, shortest.scale())).toPlainString();
    }
}
