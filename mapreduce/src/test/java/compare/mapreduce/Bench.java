package compare.mapreduce;

import static org.assertj.core.api.Assertions.assertThat;

import compare.common.metrics.Measurement;
import compare.common.worker.Outcome;
import compare.common.worker.RunRequest;
import compare.common.worker.Tuning;
import compare.common.workload.ColumnType;
import compare.common.workload.Computation;
import compare.common.workload.StagedTable;
import compare.common.workload.Strategy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Stages tables with DuckDB, runs the worker on them, and holds its result against an SQL query. */
final class Bench implements AutoCloseable {
    private final Connection database = DriverManager.getConnection("jdbc:duckdb:");
    private final Path folder;
    private int made;

    Bench(Path folder) throws SQLException {
        this.folder = folder;
    }

    /** The query gives the columns k0.., v0.. for each {@code id} of the rows. */
    StagedTable stage(String name, int rows, int splits, List<ColumnType> keys, List<ColumnType> values, String columns)
            throws SQLException, IOException {
        execute("CREATE OR REPLACE TABLE %s AS SELECT id, %s, (id %% 16)::INTEGER AS salt FROM range(%d) ids(id)"
                .formatted(name, columns, rows));
        List<String> files = new ArrayList<>();
        Path staged = fresh();
        for (int split = 0; split < splits; split++) {
            files.add(staged.resolve(split + ".parquet").toString());
            execute("COPY (SELECT * EXCLUDE id FROM %s WHERE id * %d // %d = %d ORDER BY id) TO %s"
                    .formatted(name, splits, Math.max(1, rows), split, quote(files.get(split))));
        }
        return new StagedTable(files, keys, values, rows);
    }

    Measurement run(Computation computation, Strategy strategy, int partitions, Tuning tuning, String expected)
            throws SQLException, IOException {
        Path result = fresh().resolve("result");
        Path evidence = fresh();
        Outcome outcome = new MapReduceWorker()
                .run(new RunRequest(
                        computation, strategy, partitions, 100, tuning, result.toString(), evidence.toString()));
        assertThat(outcome).isInstanceOf(Outcome.Succeeded.class);
        assertThat(evidence.resolve("job-1-counters.txt")).content().contains("Map-Reduce Framework");
        List<String> rows = new ArrayList<>();
        try (Stream<Path> files = Files.walk(result)) {
            for (Path file :
                    files.filter(found -> found.toString().endsWith(".parquet")).toList()) {
                Path plain = Files.move(file, folder.resolve("result-" + made++ + ".parquet"));
                rows.addAll(query("FROM read_parquet(" + quote(plain.toString()) + ")"));
            }
        }
        assertThat(rows.stream().sorted().toList())
                .isEqualTo(query(expected).stream().sorted().toList());
        Measurement measurement = ((Outcome.Succeeded) outcome).measurement();
        assertThat(measurement.dataflow().recordsWritten()).isEqualTo(rows.size());
        return measurement;
    }

    /** Each row as its fields, cast to text and joined as the parts of a key are. */
    List<String> query(String sql) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (Statement statement = database.createStatement();
                ResultSet found = statement.executeQuery(
                        "SELECT concat_ws(', ', UNPACK(coalesce(COLUMNS(*)::VARCHAR, 'NULL'))) FROM (" + sql + ")")) {
            while (found.next()) {
                rows.add(found.getString(1));
            }
        }
        return rows;
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = database.createStatement()) {
            statement.execute(sql);
        }
    }

    private Path fresh() throws IOException {
        return Files.createDirectory(folder.resolve("it's 100%, [a*] #" + made++));
    }

    private static String quote(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    @Override
    public void close() throws SQLException {
        database.close();
    }
}
