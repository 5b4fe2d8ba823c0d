package compare.mapreduce.table;

import static org.assertj.core.api.Assertions.assertThat;

import compare.common.result.TableWriter;
import compare.common.workload.Column;
import compare.common.workload.ColumnType;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.apache.parquet.io.LocalOutputFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableOutputFormatTest {
    private static final int ROWS = 300_000;

    @TempDir
    Path folder;

    @Test
    void everyTypeAndNullComesBackAcrossRowGroups() throws IOException, SQLException {
        List<Column> columns = List.of(
                new Column("whole", ColumnType.INT),
                new Column("wide", ColumnType.LONG),
                new Column("part", ColumnType.DOUBLE),
                new Column("words", ColumnType.TEXT),
                new Column("day", ColumnType.DATE),
                new Column("exact", ColumnType.decimal(38, 0)),
                new Column("never", ColumnType.TEXT));
        try (TableWriter writer = open(columns)) {
            Tuple row = new Tuple();
            for (long i = -ROWS / 2; i < ROWS / 2; i++) {
                row.clear().addNumber(i);
                if (i % 7 == 0) {
                    row.addNulls(5);
                } else {
                    row.addNumber(i << 40)
                            .addReal(i / 8.0)
                            .addText("é".repeat((int) Math.abs(i % 40)))
                            .addNumber(i)
                            .addNumber(i, 5);
                }
                TableOutputFormat.add(row.addNulls(1).addText("past the last column"), writer);
            }
        }
        String expected = """
                SELECT i::INTEGER, j * 1099511627776, j / 8, repeat('é', abs(j % 40)), DATE '1970-01-01' + j::INTEGER,
                       (j::HUGEINT * 18446744073709551616 + 5)::DECIMAL(38, 0), NULL::VARCHAR
                FROM (SELECT i, CASE WHEN i % 7 <> 0 THEN i END AS j FROM range(-150000, 150000) t(i))""";

        assertThat(count("SELECT DISTINCT row_group_id FROM parquet_metadata(FILE)"))
                .isGreaterThan(1);
        assertThat(count("FROM read_parquet(FILE)")).isEqualTo(ROWS);
        assertThat(count(expected + " EXCEPT ALL FROM read_parquet(FILE)")).isZero();
        assertThat(count("FROM read_parquet(FILE) WHERE wide IS NULL")).isEqualTo(ROWS / 7);
    }

    @Test
    void aCellLargerThanARowGroupIsWhole() throws IOException, SQLException {
        int size = TableWriter.ROW_GROUP_BYTES + 1;
        try (TableWriter writer = open(List.of(new Column("words", ColumnType.TEXT)))) {
            TableOutputFormat.add(new Tuple().addText(""), writer);
            TableOutputFormat.add(new Tuple().addText("x".repeat(size)), writer);
        }

        assertThat(count("FROM read_parquet(FILE) WHERE words = repeat('x', " + size + ")"))
                .isOne();
        assertThat(count("FROM read_parquet(FILE) WHERE words = ''")).isOne();
        assertThat(count("FROM parquet_metadata(FILE)")).isOne();
    }

    private TableWriter open(List<Column> columns) throws IOException {
        return new TableWriter(new LocalOutputFile(folder.resolve("rows.parquet")), columns);
    }

    private long count(String query) throws SQLException {
        try (Connection database = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = database.createStatement();
                ResultSet result = statement.executeQuery("SELECT count(*) FROM ("
                        + query.replace("FILE", "'" + folder.resolve("rows.parquet") + "'") + ")")) {
            result.next();
            return result.getLong(1);
        }
    }
}
