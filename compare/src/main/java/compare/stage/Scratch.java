package compare.stage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Folders for rewritten copies of input files. They go when staging ends, since they can be as large as the input. */
final class Scratch implements AutoCloseable {
    private final Path root;
    private int folders;

    Scratch(Path parent) {
        this.root = created(parent.resolve("_copies"));
    }

    Path folder() {
        return created(root.resolve(String.valueOf(folders++)));
    }

    static Path created(Path folder) {
        try {
            return Files.createDirectories(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
