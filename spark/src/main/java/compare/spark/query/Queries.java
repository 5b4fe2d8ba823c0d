package compare.spark.query;

import static org.apache.spark.sql.functions.broadcast;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.count_distinct;
import static org.apache.spark.sql.functions.explode;
import static org.apache.spark.sql.functions.hash;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.pmod;
import static org.apache.spark.sql.functions.split;
import static org.apache.spark.sql.functions.sum;

import compare.common.worker.RunRequest;
import compare.common.workload.Computation;
import compare.common.workload.JoinType;
import compare.common.workload.StagedTable;
import compare.common.workload.Strategy;
import compare.common.workload.Workload;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Each workload under each strategy, as DataFrames. {@link StrategySettings} holds the other half of a strategy. */
final class Queries {
    /** The salt of a distinct count, which comes from the value so that no value is counted under two salts. */
    static final String VALUE_SALT = "bucket";

    static final String RIGHT_SALT = "rsalt";

    /** In Java's patterns, exactly {@link Workload#WHITE_SPACE}. */
    private static final String WHITE_SPACE = "\\s+";

    private static final Column VALUE = col("v0");
    private static final Column SALT = col(StagedTable.SALT);
    private static final Column ROWS = count(lit(1));

    private final SparkSession session;
    private final RunRequest request;
    private final Computation computation;
    private final boolean salted;
    private final Column[] keys;
    private final Dataset<Row> left;

    Queries(SparkSession session, RunRequest request) {
        this.session = session;
        this.request = request;
        computation = request.computation();
        salted = request.strategy() == Strategy.SALTED;
        keys = columns("k", Math.max(1, computation.left().keys().size()));
        left = Tables.read(session, computation.left(), salted && computation.workload() != Workload.DISTINCT);
    }

    /** The queries whose rows together are the result, each with the result's columns. */
    List<Dataset<Row>> answers() {
        List<Dataset<Row>> answers = switch (computation.workload()) {
            case SKEWCOUNT, COUNT -> List.of(aggregate(left, Map.of("n", ROWS)));
            case WORDCOUNT -> List.of(aggregate(words(), Map.of("n", ROWS)));
            case AVERAGE -> List.of(means());
            case DISTINCT -> List.of(distinct());
            case JOIN -> salted ? saltedJoin() : List.of(join());
            case VISITS -> List.of(means().join(right(), keysMatch()));
            case FILTER -> List.of(left.where(isEven(keys[0])));
            case REUSE -> List.of(measure("count", ROWS), measure("sum", sum(VALUE)));
        };
        Column[] result = computation.resultColumns().stream()
                .map(column ->
                        col(column.name()).cast(Tables.type(column.type())).as(column.name()))
                .toArray(Column[]::new);
        return answers.stream().map(answer -> answer.select(result)).toList();
    }

    /** The table that {@link Workload#REUSE} aggregates twice. */
    Dataset<Row> derived() {
        return left.where(isEven(VALUE));
    }

    private Dataset<Row> measure(String name, Column aggregate) {
        return derived().groupBy(keys).agg(aggregate.as("n")).withColumn("measure", lit(name));
    }

    private Dataset<Row> words() {
        return left.withColumn("k0", explode(split(VALUE, WHITE_SPACE))).where(keys[0].notEqual(""));
    }

    /** Spark's own {@code avg} and its sum of integers would round or overflow. */
    private Dataset<Row> means() {
        Column exact = VALUE.cast(Tables.type(computation.left().values().get(0).sum()));
        return aggregate(left, Map.of("total", sum(exact), "n", count(VALUE)));
    }

    /** Aggregates whose partial results add up, by name. */
    private Dataset<Row> aggregate(Dataset<Row> rows, Map<String, Column> aggregates) {
        if (salted) {
            return addUp(grouped(rows, keysAnd(SALT), aggregates), aggregates.keySet());
        }
        boolean repartition = request.strategy() == Strategy.REPARTITION;
        return grouped(repartition ? rows.repartition(request.repartition(), keys) : rows, keys, aggregates);
    }

    private Dataset<Row> addUp(Dataset<Row> parts, Set<String> names) {
        return grouped(parts, keys, names.stream().collect(Collectors.toMap(name -> name, name -> sum(name))));
    }

    private static Dataset<Row> grouped(Dataset<Row> rows, Column[] groups, Map<String, Column> aggregates) {
        Column[] named = new TreeMap<>(aggregates)
                .entrySet().stream()
                        .map(aggregate -> aggregate.getValue().as(aggregate.getKey()))
                        .toArray(Column[]::new);
        return rows.groupBy(groups).agg(named[0], Arrays.copyOfRange(named, 1, named.length));
    }

    /** Spark always combines a DISTINCT aggregate first, so the strategies that shuffle raw rows spell out their steps. */
    private Dataset<Row> distinct() {
        Map<String, Column> distinctValues = Map.of("n", count_distinct(VALUE));
        if (salted) {
            Column[] groups = keysAnd(col(VALUE_SALT));
            Dataset<Row> spread = left.withColumn(VALUE_SALT, pmod(hash(VALUE), lit(Strategy.SALTS)))
                    .repartition(request.partitions(), groups);
            return addUp(grouped(spread, groups, distinctValues), distinctValues.keySet());
        }
        return request.strategy() == Strategy.NO_COMBINE
                ? grouped(left.distinct(), keys, Map.of("n", count(VALUE)))
                : grouped(left, keys, distinctValues);
    }

    private Dataset<Row> join() {
        Dataset<Row> right = request.strategy() == Strategy.BROADCAST_JOIN ? broadcast(right()) : right();
        return left.join(right, keysMatch(), computation.joinType().label());
    }

    /** A right row that one salt leaves unmatched may match under another, so a full join finds those rows apart. */
    private List<Dataset<Row>> saltedJoin() {
        Dataset<Row> right = right();
        Dataset<Row> copies = right.withColumn(
                RIGHT_SALT, explode(lit(IntStream.range(0, Strategy.SALTS).toArray())));
        Column match = keysMatch().and(SALT.equalTo(col(RIGHT_SALT)));
        Dataset<Row> joined = left.join(copies, match, computation.joinType() == JoinType.INNER ? "inner" : "left");
        if (computation.joinType() != JoinType.FULL) {
            return List.of(joined);
        }
        Dataset<Row> unmatched = right.join(left.select(keys).distinct(), keysMatch(), "left_anti");
        for (String column : left.columns()) {
            unmatched = unmatched.withColumn(column, lit(null));
        }
        return List.of(joined, unmatched);
    }

    private Dataset<Row> right() {
        Dataset<Row> right = Tables.read(session, computation.requireRight(), false);
        return right.toDF(Arrays.stream(right.columns()).map(name -> "r" + name).toArray(String[]::new));
    }

    private Column keysMatch() {
        Column[] rightKeys = columns("rk", keys.length);
        return IntStream.range(0, keys.length)
                .mapToObj(index -> keys[index].equalTo(rightKeys[index]))
                .reduce(Column::and)
                .orElseThrow();
    }

    private Column[] keysAnd(Column last) {
        return Stream.concat(Arrays.stream(keys), Stream.of(last)).toArray(Column[]::new);
    }

    private static Column isEven(Column number) {
        return number.mod(2).equalTo(0);
    }

    private static Column[] columns(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(index -> col(prefix + index)).toArray(Column[]::new);
    }
}
