package compare.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The lines of one side, divided by hash and spilled to a file, so that equal lines of two sides can be matched one
 * small bucket at a time. The hash only chooses the bucket.
 */
final class Buckets implements AutoCloseable {
    private static final int BITS = 10;
    static final int COUNT = 1 << BITS;
    private static final int CHUNK_CHARACTERS = 8000;

    private record Chunk(long offset, int bytes) {}

    private final Path path;
    private final RandomAccessFile file;
    private final StringBuilder[] pending = new StringBuilder[COUNT];
    private final List<List<Chunk>> spilled = new ArrayList<>();
    private long bytes;
    private long lines;

    Buckets(Path path) throws IOException {
        this.path = path;
        file = new RandomAccessFile(path.toFile(), "rw");
        for (int bucket = 0; bucket < COUNT; bucket++) {
            pending[bucket] = new StringBuilder();
            spilled.add(new ArrayList<>());
        }
    }

    void add(String line) {
        // The high bits of a product, so that a hash table of one bucket's lines still gets varied low bits.
        int bucket = (line.hashCode() * 0x9E3779B9) >>> (Integer.SIZE - BITS);
        lines++;
        if (pending[bucket].append(line).append('\n').length() >= CHUNK_CHARACTERS) {
            spill(bucket);
        }
    }

    long lines() {
        return lines;
    }

    void forEach(int bucket, Consumer<String> action) throws IOException {
        for (Chunk chunk : spilled.get(bucket)) {
            split(read(chunk), action);
        }
        split(pending[bucket].toString(), action);
    }

    private void spill(int bucket) {
        byte[] chunk = pending[bucket].toString().getBytes(UTF_8);
        try {
            file.write(chunk);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        spilled.get(bucket).add(new Chunk(bytes, chunk.length));
        bytes += chunk.length;
        pending[bucket].setLength(0);
        if (chunk.length > 4 * CHUNK_CHARACTERS) {
            pending[bucket].trimToSize();
        }
    }

    private synchronized String read(Chunk chunk) throws IOException {
        byte[] content = new byte[chunk.bytes()];
        file.seek(chunk.offset());
        file.readFully(content);
        return new String(content, UTF_8);
    }

    private static void split(String lines, Consumer<String> action) {
        for (int start = 0, end; (end = lines.indexOf('\n', start)) >= 0; start = end + 1) {
            action.accept(lines.substring(start, end));
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
        Files.delete(path);
    }
}
