package compare.table;

import static compare.table.Reading.compressed;
import static compare.table.Reading.folder;
import static compare.table.Reading.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import compare.common.CompareException;
import compare.host.database.Database;
import compare.table.file.Codec;
import compare.table.load.Sources;
import compare.table.options.ReadOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files from each format's own writer are read whole, and never as fewer or other rows once they are damaged. */
class DamageTest {
    private static final List<Long> NUMBERS = new Random(7).longs(40).boxed().toList();
    private static final List<String> ROWS =
            NUMBERS.stream().map(String::valueOf).toList();
    private static final String TEXT = String.join("\n", ROWS) + "\n";

    /** @param harmless the lengths at which the format itself allows a file to end */
    private static void assertEveryCutIsRefused(String name, byte[] whole, int from, Set<Integer> harmless)
            throws IOException {
        Path file = folder(name, whole).resolve(name);
        assertThat(rows(file)).isEqualTo(ROWS);
        Path joined = folder(name, ArrayUtils.addAll(whole, whole));
        if (name.matches("part|p\\.(avro|orc|parquet)")) {
            assertThatThrownBy(() -> rows(joined)).isInstanceOf(CompareException.class);
            assertThatThrownBy(() -> load(joined)).isInstanceOf(CompareException.class);
        } else {
            assertThat(rows(joined)).hasSize(2 * ROWS.size());
        }
        for (int length = whole.length - 1; length >= from; length -= length > whole.length - 30 ? 1 : 7) {
            Files.write(file, Arrays.copyOf(whole, length));
            if (!harmless.contains(length)) {
                assertThatThrownBy(() -> rows(file), "cut to %s of %s bytes", length, whole.length)
                        .isInstanceOf(CompareException.class)
                        .hasMessageContaining(name);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "deflate", "bz2", "snappy", "lz4"})
    void textUnderHadoopsCodecs(String extension) throws IOException {
        CompressionCodec codec = new CompressionCodecFactory(new Configuration(false))
                .getCodec(new org.apache.hadoop.fs.Path("p." + extension));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = codec.createOutputStream(bytes)) {
            out.write(TEXT.getBytes(UTF_8));
        }
        byte[] whole = bytes.toByteArray();
        assertEveryCutIsRefused("p." + extension, whole, 10, Set.of());

        assertThatThrownBy(() -> rows(folder("p." + extension, ArrayUtils.addAll(whole, "more\n".getBytes(UTF_8)))))
                .isInstanceOf(CompareException.class);
    }

    @ParameterizedTest
    @CsvSource({"ZSTANDARD,zst", "XZ,xz", "LZ4_FRAMES,lz4"})
    void textUnderOtherCodecs(Codec codec, String extension) throws IOException {
        assertEveryCutIsRefused("p." + extension, compressed(codec, TEXT), 10, Set.of());
    }

    @ParameterizedTest
    @EnumSource(SequenceFile.CompressionType.class)
    void sequenceFiles(SequenceFile.CompressionType compression) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Set<Integer> betweenRecords = new HashSet<>();
        try (SequenceFile.Writer writer = SequenceFile.createWriter(
                new Configuration(false),
                SequenceFile.Writer.stream(new FSDataOutputStream(bytes, null)),
                SequenceFile.Writer.keyClass(NullWritable.class),
                SequenceFile.Writer.valueClass(LongWritable.class),
                SequenceFile.Writer.compression(compression))) {
            for (long number : NUMBERS) {
                betweenRecords.add((int) writer.getLength());
                writer.append(NullWritable.get(), new LongWritable(number));
            }
        }
        assertEveryCutIsRefused("part", bytes.toByteArray(), 4, betweenRecords);
    }

    @Test
    void avro() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Set<Integer> betweenBlocks = new HashSet<>();
        Schema schema = Schema.create(Schema.Type.LONG);
        try (DataFileWriter<Long> writer =
                new DataFileWriter<>(new GenericDatumWriter<Long>(schema)).create(schema, bytes)) {
            for (int index = 0; index < NUMBERS.size(); index++) {
                if (index % 20 == 0) {
                    betweenBlocks.add((int) writer.sync());
                }
                writer.append(NUMBERS.get(index));
            }
        }
        assertEveryCutIsRefused("p.avro", bytes.toByteArray(), 1, betweenBlocks);
    }

    @Test
    void orc() throws IOException {
        Path file = folder().resolve("p.orc");
        TypeDescription schema = TypeDescription.fromString("struct<n:bigint>");
        try (org.apache.orc.Writer writer = OrcFile.createWriter(
                new org.apache.hadoop.fs.Path(file.toUri()),
                OrcFile.writerOptions(new Configuration()).setSchema(schema))) {
            VectorizedRowBatch batch = schema.createRowBatch();
            NUMBERS.forEach(number -> ((LongColumnVector) batch.cols[0]).vector[batch.size++] = number);
            writer.addRowBatch(batch);
        }
        assertEveryCutIsRefused("p.orc", Files.readAllBytes(file), 4, Set.of());
    }

    @Test
    void parquet() throws IOException {
        Path file = folder().resolve("p.parquet");
        MessageType schema = MessageTypeParser.parseMessageType("message m { required int64 n; }");
        try (ParquetWriter<Group> writer = ExampleParquetWriter.builder(new LocalOutputFile(file))
                .withType(schema)
                .build()) {
            for (long number : NUMBERS) {
                writer.write(new SimpleGroup(schema).append("n", number));
            }
        }
        byte[] whole = Files.readAllBytes(file);
        assertEveryCutIsRefused("p.parquet", whole, 1, Set.of());
        whole[100] ^= 1;
        Files.write(file, whole);
        assertThatThrownBy(() -> rows(file)).hasMessageContaining("checksum");
        assertThatThrownBy(() -> load(file)).hasMessageContaining("checksum");
    }

    @Test
    void aFileMustMatchTheChecksumsThatHadoopWroteBesideIt() throws IOException {
        Path file = folder().resolve("part-0");
        try (LocalFileSystem disk = new LocalFileSystem()) {
            disk.initialize(file.toUri(), new Configuration());
            try (OutputStream out = disk.create(new org.apache.hadoop.fs.Path(file.toUri()))) {
                out.write(TEXT.getBytes(UTF_8));
            }
        }
        assertThat(rows(file)).isEqualTo(ROWS);
        for (String damaged : List.of(
                "",
                TEXT.substring(0, 512),
                TEXT.replace(ROWS.get(39), ROWS.get(39).replaceAll("\\d", "1")))) {
            Files.writeString(file, damaged);
            assertThatThrownBy(() -> rows(file)).hasMessageContaining(".part-0.crc");
            assertThatThrownBy(() -> load(file)).hasMessageContaining(".part-0.crc");
        }
    }

    @Test
    void aCompressedInputIsCheckedToo() throws IOException {
        byte[] bytes = compressed(Codec.GZIP, "k\n" + TEXT.repeat(100));
        bytes[bytes.length - 6] ^= 1;
        assertThatThrownBy(() -> load(folder("t.csv.gz", bytes))).hasMessageContaining("t.csv.gz: it is damaged");
    }

    private static void load(Path path) {
        try (Database database = Reading.WORKSPACE.database()) {
            Sources.table(
                            database,
                            new UserPath(path.getParent(), path.getFileName().toString()),
                            ReadOptions.DEFAULT,
                            List.of(),
                            folder())
                    .load(database, "t", List.of(0));
        }
    }
}
