package compare.common.workload;

import compare.common.Engine;
import compare.common.Labelled;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a workload is executed. A strategy changes what is shuffled, never the result. */
public enum Strategy implements Labelled {
    COMBINE("a combiner", "partial aggregation"),
    NO_COMBINE("no combiner", "partial aggregation bypassed"),
    IN_MAPPER("a bounded map inside the mapper", null),
    REPARTITION(null, "repartition(n, key) first"),
    SALTED("raw rows by (key, salt)", "raw rows by (key, salt)"),
    ADAPTIVE(null, "adaptive execution on"),
    SHUFFLE_JOIN("reduce-side join with a secondary sort", "sort-merge join"),
    BROADCAST_JOIN("map-side join from the distributed cache", "broadcast hash join"),
    NARROW("a map-only job", "one stage"),
    RECOMPUTE("the derived table computed in each job", "the derived table computed in each query"),
    CACHED("the derived table written once, read twice", "cache(), materialise, use, unpersist()");

    /** A salt is a row's number, from 0, modulo this. */
    public static final int SALTS = 16;

    private final @Nullable String onMapReduce;
    private final @Nullable String onSpark;

    Strategy(@Nullable String onMapReduce, @Nullable String onSpark) {
        this.onMapReduce = onMapReduce;
        this.onSpark = onSpark;
    }

    /** What the engine does under this strategy; empty where the engine has no such thing. */
    public Optional<String> on(Engine engine) {
        return Optional.ofNullable(
                switch (engine) {
                    case MAPREDUCE -> onMapReduce;
                    case SPARK -> onSpark;
                });
    }
}
