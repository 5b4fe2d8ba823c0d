package compare.spark.command;

import compare.common.CompareException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;

/** The application behind {@link SqlCommand}. The file's last statement is the answer. */
public final class SqlJob {
    private static final Pattern INPUT = Pattern.compile("(.+?)=(text|parquet):(.+)", Pattern.DOTALL);

    private SqlJob() {}

    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[0]);
        List<String> statements = SqlScript.statements(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
        if (statements.isEmpty()) {
            throw new CompareException(file.getFileName() + " holds no SQL statement.");
        }
        SparkSession session = SparkSession.builder()
                .config("spark.sql.session.timeZone", "UTC")
                .config("spark.sql.parquet.outputTimestampType", "TIMESTAMP_MICROS")
                .getOrCreate();
        for (String input : List.of(arguments).subList(2, arguments.length)) {
            MatchResult parts = INPUT.matcher(input).results().findFirst().orElseThrow();
            session.read()
                    .format(parts.group(2))
                    .option("__globPaths__", false)
                    .load(parts.group(3))
                    .createOrReplaceTempView("`" + parts.group(1).replace("`", "``") + "`");
        }
        statements.subList(0, statements.size() - 1).forEach(session::sql);
        Dataset<Row> answer = session.sql(statements.get(statements.size() - 1));
        if (answer.columns().length == 0) {
            throw new CompareException(
                    "The last statement of " + file.getFileName() + " gives no rows. End the file with a query.");
        }
        storable(answer).write().parquet(arguments[1]);
        session.stop();
    }

    /** Parquet takes neither two columns of one name nor the type of a bare NULL. */
    private static Dataset<Row> storable(Dataset<Row> answer) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        List<String> names = new ArrayList<>();
        for (String column : answer.columns()) {
            String name = column;
            for (int copy = 2; !taken.add(name); copy++) {
                name = column + "_" + copy;
            }
            names.add(name);
        }
        Dataset<Row> storable = answer.toDF(names.toArray(String[]::new));
        for (StructField field : storable.schema().fields()) {
            if (field.dataType().equals(DataTypes.NullType)) {
                storable = storable.withColumn(field.name(), functions.lit(null).cast(DataTypes.StringType));
            }
        }
        return storable;
    }
}
