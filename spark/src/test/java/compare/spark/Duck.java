package compare.spark;

import compare.common.workload.ColumnType;
import compare.common.workload.StagedTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.*;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Stages tables and reads results with DuckDB, which shares no code with Spark. */
final class Duck {
    private Duck() {}

    /** The query sees the row's number as {@code id}. */
    static StagedTable stage(
            Path parent, String columns, int rows, int splits, List<ColumnType> keys, List<ColumnType> values)
            throws IOException, SQLException {
        Path folder = Files.createTempDirectory(parent, "table");
        List<String> files = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            for (int split = 0; split < splits; split++) {
                files.add(folder.resolve(split + ".parquet").toString());
                statement.execute("COPY (SELECT %s, (id %% 16)::INT salt FROM range(%s, %s) t(id)) TO '%s'"
                        .formatted(columns, rows * split / splits, rows * (split + 1) / splits, files.get(split)));
            }
        }
        return new StagedTable(files, keys, values, rows);
    }

    static String from(StagedTable table) {
        return table.files().stream().collect(Collectors.joining("','", "read_parquet(['", "'])"));
    }

    static List<String> result(Path folder) throws SQLException {
        return rows("FROM '" + folder + "/**/*.parquet'");
    }

    /** Sorted, with the fields of each joined by commas. */
    static List<String> rows(String query) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            while (result.next()) {
                StringJoiner row = new StringJoiner(",");
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(result.getString(column));
                }
                rows.add(row.toString());
            }
        }
        return rows.stream().sorted().toList();
    }
}
