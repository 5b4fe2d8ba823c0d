package compare.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the input's rows spread over its keys, counted from the staged input and not from an engine.
 *
 * @param rows the left table's rows, or its words
 * @param pairs for a join, the matched pairs of all keys
 * @param heaviest by rows, and for a join also the keys with the most pairs
 */
public record KeyProfile(
        long rows,
        long distinctKeys,
        @Nullable Long rightRows,
        @Nullable Long pairs,
        List<KeyWeight> heaviest) {

    /** One key, as {@link compare.common.metrics.Shuffle.HotKey} spells it. */
    public record KeyWeight(
            @Nullable String key,
            long rows,
            @Nullable Long rightRows,
            @Nullable Long pairs) {}
}
