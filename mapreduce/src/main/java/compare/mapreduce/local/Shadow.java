package compare.mapreduce.local;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A folder that takes whatever a user's command writes through Hadoop outside its own scratch folder. Scripts made for
 * HDFS create and remove paths such as {@code /output} or {@code /tmp}, which on this disk are someone else's.
 *
 * @param own the command's scratch folder
 * @param inShell whether this JVM is {@code hadoop fs}, where {@code file:} paths mean the local side of a copy
 */
public record Shadow(Path own, Path folder, boolean inShell) {
    private static volatile @Nullable Shadow current;

    public static void castOutside(Path own, Path folder) {
        current = new Shadow(own.toAbsolutePath(), folder.toAbsolutePath(), false);
    }

    /** Returns the default file system that the shell must use. */
    public static String startShell() {
        Shadow shadow = requireNonNull(current);
        current = new Shadow(shadow.own, shadow.folder, true);
        return "hdfs://local";
    }

    /** Where changes to a file go. */
    static File forWriting(URI fileSystem, File file) {
        Shadow shadow = current;
        if (shadow == null
                || file.toPath().startsWith(shadow.own)
                || (shadow.inShell && fileSystem.getScheme().equals("file"))) {
            return file;
        }
        return new File(shadow.folder.toFile(), file.getPath());
    }

    /** The command's own version of a file if it wrote one, or else the real file. */
    static File forReading(URI fileSystem, File file) {
        File written = forWriting(fileSystem, file);
        return written.equals(file) || written.exists() ? written : file;
    }
}
