package compare.mapreduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import compare.common.CompareException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MapWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SequenceFileExportTest {
    @TempDir
    Path folder;

    @Test
    void numbersStayNumbersAndANullWritableIsLeftOut() throws IOException {
        assertThat(export(
                        write("a [1]", new Text("tab\tand \"quote\""), new LongWritable(Long.MAX_VALUE)),
                        write("b", NullWritable.get(), new DoubleWritable(0.1))))
                .containsExactly(
                        "{\"key\":\"tab\\tand \\\"quote\\\"\",\"value\":9223372036854775807}", "{\"value\":0.1}");
    }

    @Test
    void whatCannotBeSpelledWithoutLossIsRefused() {
        assertThatThrownBy(() -> export(write("maps", new Text("a"), new MapWritable())))
                .isInstanceOf(CompareException.class)
                .hasMessageContainingAll("maps", "MapWritable");
        assertThatThrownBy(() -> export(write("latin", new Text(new byte[] {(byte) 0xe9}), new Text())))
                .isInstanceOf(CompareException.class);
    }

    private String write(String name, Writable key, Writable value) throws IOException {
        try (FSDataOutputStream file = new FSDataOutputStream(Files.newOutputStream(folder.resolve(name)), null);
                SequenceFile.Writer records = SequenceFile.createWriter(
                        new Configuration(false),
                        SequenceFile.Writer.stream(file),
                        SequenceFile.Writer.keyClass(key.getClass()),
                        SequenceFile.Writer.valueClass(value.getClass()))) {
            records.append(key, value);
        }
        return folder.resolve(name).toString();
    }

    private List<String> export(String... files) throws IOException {
        Path target = folder.resolve("records.jsonl");
        new MapReduceWorker().exportSequenceFiles(List.of(files), target.toString());
        return Files.readAllLines(target);
    }
}
