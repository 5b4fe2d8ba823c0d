package compare.table.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import compare.host.database.Database;
import compare.host.database.Sql;
import compare.table.file.Codec;
import compare.table.file.DataFile;
import compare.table.file.Position;
import compare.table.options.ReadOptions;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordsTest {
    private final Path folder;
    private final Path copy;

    RecordsTest(@TempDir Path folder) {
        this.folder = folder;
        this.copy = folder.resolve("copy");
    }

    private Records records(String name, String text) throws IOException {
        return records(Files.writeString(folder.resolve(name), text));
    }

    private static Records records(Path file) {
        return Records.of(file, ReadOptions.DEFAULT, List.of());
    }

    @Test
    void titleAndHeaderStayAndQuotedLinesStayTogether() throws IOException {
        Records records = records("t.csv", "\ufeffTitle\r\n\r\nk,v\r\n\"é\nb\",1\r\nc,2");
        assertThat(records.preamble()).containsExactly("Title", "", "k,v");
        assertThat(records.texts()).containsExactly("\"é\nb\",1", "c,2");
        assertThat(records.fields(records.texts().get(0))).containsExactly("é\nb", "1");
        records.keep(List.of(1, 0), copy);
        assertThat(Files.readString(copy)).isEqualTo("\ufeffTitle\r\n\r\nk,v\r\nc,2\r\n\"é\nb\",1\r\n");
        records.write(List.of(records.line(List.of("a,\"b", ""))), copy);
        assertThat(Files.readString(copy)).isEqualTo("\ufeffTitle\r\n\r\nk,v\r\n\"a,\"\"b\",\r\n");
    }

    @Test
    void aFirstLineThatLooksLikeTheOthersIsARecord() throws IOException {
        assertThat(records("t.tsv", "a\t-1\nb\t2\n").texts()).containsExactly("a\t-1", "b\t2");
        assertThat(records("t.csv", "to be\nor not\n").texts()).containsExactly("to be", "or not");
        assertThat(records("t.csv", "a,1\nb,2\n").pinned(ReadOptions.DEFAULT).header())
                .contains(false);
    }

    @Test
    void whatOnlyAJobCanReadIsCutIntoLines() throws IOException {
        assertThat(records("t.txt", "\"a,b\n\nc\"\n").texts()).containsExactly("\"a,b", "", "c\"");
        assertThat(records("t.csv", "k,v\n\"a,1\nb,2\n").texts()).containsExactly("\"a,1", "b,2");
        assertThat(records("t.json", "{\"a\":1}\n{\"a\n").texts()).containsExactly("{\"a\":1}", "{\"a");
        records(Files.write(folder.resolve("log"), new byte[] {'a', '\n', (byte) 0xe9, '\n'}))
                .keep(List.of(1), copy);
        assertThat(copy).hasBinaryContent(new byte[] {(byte) 0xe9, '\n'});
    }

    @Test
    void anArrayOfJsonStaysAnArray() throws IOException {
        Records records = records("t.json", "[{\"a\": 1},\n {\"a\":\n 2.50}]");
        assertThat(records.texts()).containsExactly("{\"a\": 1}", "{\"a\":2.50}");
        records.write(List.of("{\"a\":3}", "{}"), copy);
        assertThat(Files.readString(copy)).isEqualTo("[\n{\"a\":3},\n{}\n]\n");
    }

    @ParameterizedTest
    @CsvSource({
        "GZIP,gz",
        "BZIP2,bz2",
        "ZSTANDARD,zst",
        "XZ,xz",
        "DEFLATE,deflate",
        "HADOOP_SNAPPY,snappy",
        "HADOOP_LZ4,lz4"
    })
    void aCompressedFileIsWrittenInItsOwnCodec(Codec codec, String extension) throws IOException {
        Path file = folder.resolve("t.csv." + extension);
        try (OutputStream out = codec.compress(Files.newOutputStream(file))) {
            out.write("k\n1\n2\n".getBytes(UTF_8));
        }
        records(file).keep(List.of(1), file);
        assertThat(DataFile.of(file, "t", Position.NONE, UTF_8, "--"))
                .extracting(DataFile::codec, DataFile::start)
                .containsExactly(codec, "k\n2\n");
    }

    @Test
    void parquetKeepsItsSchemaAndRefusesWhatDoesNotFit() throws IOException {
        Path file = folder.resolve("t.parquet");
        try (Database database = Database.open(folder, 1L << 28)) {
            database.execute(
                    "COPY (FROM (VALUES ('a', 1.50::DECIMAL(20,2), DATE '2024-03-01', [1, 2]), (NULL, 2, NULL, [])) t(k, v, d, l)) TO "
                            + Sql.literal(file.toString()));
        }
        Records records = records(file);
        records.keep(List.of(1), copy);
        assertThat(records(copy).texts()).containsExactly("{\"k\":null,\"v\":2.00,\"d\":null,\"l\":[]}");
        String changed = "{\"k\":\"é\",\"v\":-0.01,\"d\":\"1999-12-31\",\"l\":[1,2]}";
        records.write(List.of(changed), copy);
        assertThat(records(copy).texts()).containsExactly(changed);
        assertThat(records(copy).columns()).isEqualTo(records.columns());
        assertThatThrownBy(() -> records.write(List.of("{\"v\":0.001}"), copy))
                .hasMessage("The column 'v' cannot hold '0.001'.");
    }
}
