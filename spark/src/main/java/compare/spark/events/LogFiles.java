package compare.spark.events;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.ning.compress.lzf.LZFInputStream;
import compare.common.CompareException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import net.jpountz.lz4.LZ4BlockInputStream;
import org.xerial.snappy.SnappyInputStream;

/** How Spark lays an event log out on disk. Its own reader is not used, because loading it starts half of Spark. */
final class LogFiles {
    private static final Pattern ROLLED = Pattern.compile("events_(\\d{1,18})_.*");

    private LogFiles() {}

    /** The files of a log, in order. */
    static List<Path> of(Path log) throws IOException {
        if (!Files.isDirectory(log)) {
            return List.of(log);
        }
        NavigableMap<Long, Path> parts = new TreeMap<>();
        long first = 0;
        try (DirectoryStream<Path> files = Files.newDirectoryStream(log)) {
            for (Path file : files) {
                Matcher name = ROLLED.matcher(file.getFileName().toString());
                if (name.matches()) {
                    long index = Long.parseLong(name.group(1));
                    parts.put(index, file);
                    // A compacted file replaces all before it.
                    first = name.group().endsWith(".compact") ? Math.max(first, index) : first;
                }
            }
        }
        if (parts.isEmpty()) {
            throw new CompareException(
                    log + " holds no events_* file. Give one application's event log, or its eventlog_v2 folder.");
        }
        return List.copyOf(parts.tailMap(first).values());
    }

    static InputStream open(Path file) throws IOException {
        String name = file.getFileName().toString().replaceFirst("\\.(inprogress|compact)$", "");
        InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            // A continuous stream may end inside a frame, as an unfinished log does.
            case "zstd", "zst" -> new ZstdInputStreamNoFinalizer(bytes).setContinuous(true);
            case "lz4" ->
                LZ4BlockInputStream.newBuilder().withStopOnEmptyBlock(false).build(bytes);
            case "lzf" -> new LZFInputStream(bytes);
            case "snappy" -> new SnappyInputStream(bytes);
            case "gz" -> new GZIPInputStream(bytes);
            default -> bytes;
        };
    }
}
