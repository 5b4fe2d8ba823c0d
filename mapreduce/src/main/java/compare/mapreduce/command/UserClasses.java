package compare.mapreduce.command;

import static java.util.Objects.requireNonNullElse;

import compare.common.CompareException;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.util.RunJar;

/** The user's classes, kept off the JVM's classpath so that a task can be given its own copy of them. */
final class UserClasses {
    private static final Pattern BUNDLED = Pattern.compile("(lib|classes)/.*");

    private final List<Path> classpath = new ArrayList<>();

    UserClasses() {
        for (String entry :
                requireNonNullElse(System.getenv("HADOOP_CLASSPATH"), "").split(File.pathSeparator, -1)) {
            if (entry.endsWith("*")) {
                addJarsIn(Path.of(entry.substring(0, entry.length() - 1)));
            } else if (!entry.isEmpty()) {
                classpath.add(Path.of(entry));
            }
        }
    }

    /** Adds a job's jar, with the {@code lib} and {@code classes} folders inside it, and returns its main class. */
    Optional<String> addJar(Path jar) throws IOException {
        if (!Files.isRegularFile(jar)) {
            throw new CompareException("There is no jar at " + jar + ". Build it first, or mend its path.");
        }
        classpath.add(jar);
        try (JarFile file = new JarFile(jar.toFile(), false)) {
            if (file.stream().anyMatch(entry -> BUNDLED.matcher(entry.getName()).matches())) {
                Path unpacked = Files.createTempDirectory("jar");
                RunJar.unJar(jar.toFile(), unpacked.toFile(), BUNDLED);
                classpath.add(unpacked.resolve("classes"));
                addJarsIn(unpacked.resolve("lib"));
            }
            return Optional.ofNullable(file.getManifest())
                    .map(manifest -> manifest.getMainAttributes().getValue(Attributes.Name.MAIN_CLASS));
        }
    }

    private void addJarsIn(Path folder) {
        File[] jars = folder.toAbsolutePath().toFile().listFiles((parent, name) -> name.endsWith(".jar"));
        Stream.ofNullable(jars).flatMap(Stream::of).sorted().map(File::toPath).forEach(classpath::add);
    }

    ClassLoader loader() throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path entry : classpath) {
            urls.add(entry.toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new));
    }
}
