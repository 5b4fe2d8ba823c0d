package compare.spark.query;

import compare.common.workload.ColumnType;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.expressions.Murmur3HashFunction;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Where {@code hashpartitioning} sends a key, by Spark's own hash function and without running a job. */
public final class KeyPlacement {
    private static final int SEED = 42;

    private KeyPlacement() {}

    public static int partitionOf(List<ColumnType> types, List<@Nullable String> key, int partitions) {
        int hash = SEED;
        for (int part = 0; part < types.size(); part++) {
            String text = key.get(part);
            if (text != null) {
                ColumnType type = types.get(part);
                hash = (int) Murmur3HashFunction.hash(value(type, text), Tables.type(type), hash);
            }
        }
        return Math.floorMod(hash, partitions);
    }

    private static Object value(ColumnType type, String text) {
        return switch (type.kind()) {
            case INT -> Integer.valueOf(text);
            case LONG -> Long.valueOf(text);
            case DECIMAL -> Decimal.apply(new BigDecimal(text), type.precision(), type.scale());
            case DOUBLE -> Double.valueOf(text.replaceFirst("inf$", "Infinity").replaceFirst("-?nan", "NaN"));
            case TEXT -> UTF8String.fromString(text);
            case DATE -> Integer.valueOf(epochDay(text));
        };
    }

    /** SQL writes years past 9999 without a sign, the years before 1 with "(BC)", and has two infinite dates. */
    private static int epochDay(String text) {
        if (text.endsWith("infinity")) {
            return text.startsWith("-") ? -Integer.MAX_VALUE : Integer.MAX_VALUE;
        }
        int[] parts = Pattern.compile("\\d+")
                .matcher(text)
                .results()
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
        return (int) LocalDate.of(text.endsWith("(BC)") ? 1 - parts[0] : parts[0], parts[1], parts[2])
                .toEpochDay();
    }
}
