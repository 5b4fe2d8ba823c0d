package compare.mapreduce.command;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import compare.common.metrics.Measurement;
import compare.common.probe.Condition;
import compare.common.probe.Occurrence;
import compare.common.probe.ProbeFolder;
import compare.common.probe.ProbeSettings;
import compare.common.worker.Outcome;
import compare.common.worker.Tuning;
import compare.mapreduce.MapReduceWorker;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.hadoop.examples.WordCount;

/** Runs a shell command as the tool does: in a folder of its own, with this module as its {@code hadoop}. */
record UserShell(Path folder) {
    static final String APACHE = Path.of(URI.create(WordCount.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toString()))
            .toString();

    /** The answer is the sorted lines of the folder {@code out}. */
    record Ended(int status, String printed, List<String> answer, Outcome outcome, List<Occurrence> occurrences) {
        Measurement measurement() {
            assertThat(status).as(printed).isZero();
            assertThat(outcome).isInstanceOf(Outcome.Succeeded.class);
            return ((Outcome.Succeeded) outcome).measurement();
        }

        String cause() {
            assertThat(outcome).as(printed).isInstanceOf(Outcome.Failed.class);
            return ((Outcome.Failed) outcome).cause();
        }
    }

    /** Compiles the examples and this module's test jobs into a folder, for HADOOP_CLASSPATH. */
    static void compileJobs(Path classes) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-nowarn", "-d", classes.toString()));
        for (String sources : List.of("../examples/mapreduce", "src/test/resources/jobs")) {
            try (Stream<Path> files = Files.walk(Path.of(sources))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    // Drivers that do not exit can share a JVM, which saves most of the tests' time.
                    String source = Files.readString(file).replace("System.exit(job", "String.valueOf(job");
                    arguments.add(Files.writeString(classes.resolve(file.getFileName()), source)
                            .toString());
                }
            }
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
    }

    Ended run(String command, Map<String, String> files, Condition... conditions)
            throws IOException, InterruptedException {
        Path root = Files.createTempDirectory(folder, "a command").toRealPath();
        Path work = Files.createDirectory(root.resolve("work"));
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(work.resolve(file.getKey()), file.getValue());
        }
        ProbeFolder probe = new ProbeFolder(root.resolve("probe"));
        probe.create(new ProbeSettings(Tuning.NONE, null, Set.of(conditions), 7));
        Path printed = root.resolve("printed");
        ProcessBuilder shell = new ProcessBuilder("bash", "-c", """
                        tool() { "$JAVA" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx256m -Djava.io.tmpdir="$COMPARE_PROBE/tmp" \\
                          -cp "$ENGINE" compare.mapreduce.command.HadoopCommand "$@"; }
                        hadoop() { tool hadoop "$@"; }
                        """ + command)
                .directory(work.toFile())
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile());
        shell.environment()
                .putAll(Map.of(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "ENGINE",
                        System.getProperty("java.class.path").replace(APACHE, "none"),
                        "APACHE",
                        APACHE,
                        ProbeFolder.VARIABLE,
                        probe.path().toString()));
        int status = shell.start().waitFor();
        return new Ended(
                status,
                Files.readString(printed),
                lines(work.resolve("out")),
                new MapReduceWorker().measureCommand(probe.path().toString()),
                probe.occurrences());
    }

    private static List<String> lines(Path output) throws IOException {
        List<String> lines = new ArrayList<>();
        for (File part :
                requireNonNullElse(output.toFile().listFiles((parent, name) -> name.startsWith("part")), new File[0])) {
            lines.addAll(Files.readAllLines(part.toPath()));
        }
        return lines.stream().sorted().toList();
    }
}
