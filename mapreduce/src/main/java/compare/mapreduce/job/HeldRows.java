package compare.mapreduce.job;

import static java.util.Objects.requireNonNull;

import compare.mapreduce.table.Tuple;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.jspecify.annotations.Nullable;

/** Rows that can be read again and again. Those that do not fit a few megabytes wait in a file. */
final class HeldRows implements Closeable {
    private static final int MEMORY_BYTES = 4 << 20;

    private final DataOutputBuffer memory = new DataOutputBuffer();
    private final DataInputBuffer fromMemory = new DataInputBuffer();
    private final Tuple row = new Tuple();
    private @Nullable Path file;
    private @Nullable DataInputStream fromFile;
    private long rows;
    private long rowsInFile;
    private long read;

    void clear() {
        memory.reset();
        rows = 0;
        rowsInFile = 0;
    }

    boolean isEmpty() {
        return rows == 0;
    }

    void add(Tuple added) throws IOException {
        added.write(memory);
        rows++;
        if (memory.getLength() > MEMORY_BYTES) {
            if (file == null) {
                file = Files.createTempFile("join", ".rows");
            }
            StandardOpenOption mode =
                    rowsInFile == 0 ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.APPEND;
            try (OutputStream out = Files.newOutputStream(file, mode)) {
                memory.writeTo(out);
            }
            memory.reset();
            rowsInFile = rows;
        }
    }

    void rewind() throws IOException {
        read = 0;
        fromMemory.reset(memory.getData(), memory.getLength());
        if (rowsInFile > 0) {
            closeFile();
            fromFile = new DataInputStream(new BufferedInputStream(Files.newInputStream(requireNonNull(file))));
        }
    }

    boolean hasNext() {
        return read < rows;
    }

    Tuple next() throws IOException {
        row.readFields(read++ < rowsInFile ? requireNonNull(fromFile) : fromMemory);
        return row;
    }

    @Override
    public void close() throws IOException {
        closeFile();
        if (file != null) {
            Files.delete(file);
        }
    }

    private void closeFile() throws IOException {
        if (fromFile != null) {
            fromFile.close();
        }
    }
}
