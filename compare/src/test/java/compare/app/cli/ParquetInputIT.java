package compare.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import compare.Cli;
import compare.host.database.Database;
import compare.host.database.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParquetInputIT {
    @TempDir
    Path folder;

    @Test
    void extremeValuesPassThroughBothEnginesAndNoLibrarySpeaks() throws IOException {
        try (Database database = Database.open(folder.resolve("spill"), 128 << 20)) {
            database.execute(
                    """
                    COPY (FROM (VALUES
                      ('a', '', 'nan'::DOUBLE, -99999999999999999999999999999999999.999::DECIMAL(38, 3), DATE '0001-01-01'),
                      ('a', NULL, 1e308, 18446744073709551.616, NULL)) AS t(k, s, d, x, day)) TO %s
                    """.formatted(Sql.literal(folder.resolve("left.parquet").toString())));
        }
        Cli cli = Cli.in(folder);
        cli.write("right.csv", "k,r\na,1\n");
        String run =
                "run --workload join --strategy shuffle-join --key k --input left.parquet --right right.csv --out out";

        assertThat(cli.call((Object[]) run.split(" ", -1)).exits(0).err()).doesNotContain("SLF4J");
        assertThat(Files.readString(folder.resolve("out/result.jsonl")))
                .contains("-99999999999999999999999999999999999.999", "18446744073709551.616", "0001-01-01");
    }
}
