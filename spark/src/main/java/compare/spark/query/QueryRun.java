package compare.spark.query;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.regexp_extract_all;

import compare.common.worker.RunRequest;
import compare.common.workload.Computation;
import compare.common.workload.Strategy;
import compare.common.workload.Words;
import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** What a {@link Query} reads and where it writes. {@link StrategySettings} holds the other half of its strategy. */
public final class QueryRun {
    /** The salt of a distinct count, which comes from the value so that no value is counted under two salts. */
    public static final String VALUE_SALT = "bucket";

    public static final String RIGHT_SALT = "rsalt";

    private final SparkSession session;
    private final RunRequest request;
    private final CacheLog cacheLog = new CacheLog();
    private int written;

    QueryRun(SparkSession session, RunRequest request) {
        this.session = session;
        this.request = request;
    }

    public RunRequest request() {
        return request;
    }

    public Computation computation() {
        return request.computation();
    }

    public Strategy strategy() {
        return request.strategy();
    }

    public CacheLog cacheLog() {
        return cacheLog;
    }

    /** The columns {@code k0.., v0..}, and the salt under a salted strategy. */
    public Dataset<Row> left() {
        return Tables.read(session, computation().left(), strategy() == Strategy.SALTED);
    }

    /** The columns {@code rk0.., rv0..}. */
    public Dataset<Row> right() {
        Dataset<Row> right = Tables.read(session, computation().requireRight(), false);
        return right.toDF(Arrays.stream(right.columns()).map(name -> "r" + name).toArray(String[]::new));
    }

    /** The columns to group by, and then these. */
    public Column[] keys(Column... more) {
        return Stream.concat(computation().resultKeys().stream().map(key -> col(key.name())), Stream.of(more))
                .toArray(Column[]::new);
    }

    public Column keysMatch() {
        return computation().resultKeys().stream()
                .map(key -> col(key.name()).equalTo(col("r" + key.name())))
                .reduce(Column::and)
                .orElseThrow();
    }

    /** The array of a line's {@link Words}. In Java's patterns {@code \s} is exactly their separators. */
    public static Column words(Column line) {
        return regexp_extract_all(line, lit("\\S+"), lit(0));
    }

    /** Adds rows that have the result's columns to the result. */
    public void write(Dataset<Row> rows) {
        Column[] result = computation().resultColumns().stream()
                .map(column ->
                        col(column.name()).cast(Tables.type(column.type())).as(column.name()))
                .toArray(Column[]::new);
        rows.select(result)
                .write()
                .format(ResultFormat.class.getName())
                .save(new Path(request.resultFolder(), "query-" + written++).toString());
    }
}
