package compare.table;

import static compare.table.Reading.folder;
import static compare.table.Reading.rows;
import static compare.table.Reading.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import compare.Engines;
import compare.host.Workspace;
import compare.host.confine.Booth;
import compare.host.confine.Sandbox;
import compare.host.confine.Secrets;
import compare.table.options.OutputOptions;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.ArrayWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.MapWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.junit.jupiter.api.Test;

class WritablesIT {
    private static final Path CLASSES = Path.of("target/test-classes").toAbsolutePath();

    public static class Span implements Writable {
        static volatile boolean readHere;
        long first = 1;
        double last = 2.5;

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeLong(first);
            out.writeDouble(last);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            readHere = true;
            first = in.readLong();
            last = in.readDouble();
        }
    }

    public static final class PrintedSpan extends Span {
        @Override
        public String toString() {
            return first + "\t" + last;
        }
    }

    public static final class Words extends ArrayWritable {
        public Words() {
            super(Text.class, new Text[] {new Text("elk"), new Text("owl")});
        }
    }

    private static byte[] sequence(Writable key, Writable value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (SequenceFile.Writer writer = SequenceFile.createWriter(
                new Configuration(false),
                SequenceFile.Writer.stream(new FSDataOutputStream(bytes, null)),
                SequenceFile.Writer.keyClass(key.getClass()),
                SequenceFile.Writer.valueClass(value.getClass()))) {
            writer.append(key, value);
        }
        return bytes.toByteArray();
    }

    private static Table withClasses(Path output) {
        return Reading.tables(output, new OutputOptions(null, null, null, null, false, List.of(CLASSES)))
                .get("");
    }

    @Test
    void hadoopsOwnNeedNoJar() throws IOException {
        MapWritable map = new MapWritable();
        map.put(new Text("x"), new DoubleWritable(0.5));
        assertThat(rows(folder("p", sequence(new IntWritable(7), map)))).containsExactly("7|{\"x\":0.5}");
        assertThat(rows(folder("p", sequence(new BytesWritable(), new Text("a\u0001\\N")))))
                .containsExactly("a|<null>");
        assertThat(rows(folder(
                        "part-r-00000/data", sequence(new Text("a"), new IntWritable(1)),
                        "part-r-00000/index", sequence(new Text("a"), new IntWritable(128)))))
                .containsExactly("a|1");
    }

    @Test
    void aStrangersAreReadInsideTheSandbox() throws IOException {
        Path output = folder("p", sequence(new Text("a"), new PrintedSpan()));
        Path classes = folder();
        FileUtils.copyDirectory(
                CLASSES.resolve("compare/table").toFile(),
                classes.resolve("compare/table").toFile());
        // Opening it tells the sandbox where the tool is installed.
        Workspace workspace = Engines.workspace();
        try (Sandbox sandbox = Sandbox.open(new Secrets(new TreeSet<>()), List.of());
                Booth booth = sandbox.booth(true, Map.of())) {
            Table table = Tables.of(
                            workspace,
                            new UserPath(output, "p"),
                            new UserClasses(List.of(classes), booth),
                            OutputOptions.DEFAULT,
                            Set.of())
                    .get("");
            assertThat(rows(table)).containsExactly("a|1\t2.5");
        }
    }

    @Test
    void aJobsOwnAreReadByTheirTextOrFieldsInAnotherProcess() throws IOException {
        Table threeColumns = table(folder("p", "x\ty\tz\n"));
        for (Span span : List.of(new Span(), new PrintedSpan())) {
            Path output = folder("p", sequence(new Text("a"), span));
            assertThatThrownBy(() -> table(output))
                    .hasMessageContainingAll(span.getClass().getName(), "--jars");
            Table read = Pair.of(withClasses(output), threeColumns, false, false, List.of())
                    .left();
            assertThat(rows(read)).containsExactly("a|1|2.5");
            assertThat(read.assumptions().get(0)).endsWith(span instanceof PrintedSpan ? "toString()" : "fields");
        }
        assertThat(rows(withClasses(folder("p", sequence(new Span(), new Words())))))
                .containsExactly("{\"first\":1,\"last\":2.5}|[\"elk\",\"owl\"]");
        assertThat(Span.readHere).isFalse();
    }
}
