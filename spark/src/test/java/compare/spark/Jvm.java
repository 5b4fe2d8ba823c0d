package compare.spark;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts this module's main classes the way that the tool does. */
final class Jvm {
    static final Path LIB = Path.of(System.getProperty("compare.lib"));

    private Jvm() {}

    static String classpath() throws IOException {
        List<String> jars = new ArrayList<>();
        try (DirectoryStream<Path> own = Files.newDirectoryStream(LIB, "compare-spark-*.jar")) {
            own.forEach(jar -> jars.add(jar.toString()));
        }
        for (String jar :
                Files.readString(LIB.resolve("compare-spark.classpath")).strip().split(File.pathSeparator, -1)) {
            jars.add(LIB.resolve(jar).normalize().toString());
        }
        return String.join(File.pathSeparator, jars);
    }

    static ProcessBuilder of(Class<?> main, String heap, Path scratch, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + scratch));
        try (InputStream flags = requireNonNull(main.getResourceAsStream("/compare/jvm-flags"))) {
            command.addAll(new String(flags.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList());
        }
        command.addAll(List.of("-cp", classpath(), main.getName()));
        command.addAll(arguments);
        return new ProcessBuilder(command).directory(scratch.toFile());
    }
}
