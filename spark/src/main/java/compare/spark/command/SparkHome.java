package compare.spark.command;

import compare.common.CompareException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Spark other than the one that the tool brings: an installation, the pyspark package, or a plain folder of jars. */
record SparkHome(Path folder) {
    private static final String FIND_PYSPARK =
            "import importlib.util as u; print(u.find_spec('pyspark').submodule_search_locations[0])";

    /** The Spark that the user named, or for a Python job the one that its interpreter would import. */
    static Optional<SparkHome> choose(@Nullable String named, SubmitLine line)
            throws IOException, InterruptedException {
        Optional<SparkHome> home = Optional.ofNullable(named).map(folder -> new SparkHome(Path.of(folder)));
        if (!line.isPython() || home.filter(SparkHome::hasPython).isPresent()) {
            return home;
        }
        if (home.isPresent()) {
            throw new CompareException("--spark-home " + named + " has no python folder, so it cannot run "
                    + line.application().get(0)
                    + ". Name a whole Spark installation, or the folder of the pyspark package.");
        }
        return Optional.of(installedPySpark());
    }

    private static SparkHome installedPySpark() throws IOException, InterruptedException {
        String python = System.getenv()
                .getOrDefault("PYSPARK_DRIVER_PYTHON", System.getenv().getOrDefault("PYSPARK_PYTHON", "python3"));
        Process search = new ProcessBuilder("env", python, "-c", FIND_PYSPARK)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String found = new String(search.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        return Stream.of(search.waitFor() == 0 ? found : "", System.getenv().getOrDefault("SPARK_HOME", ""))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> new SparkHome(Path.of(folder)))
                .filter(SparkHome::hasPython)
                .findFirst()
                .orElseThrow(
                        () -> new CompareException(
                                "A Python job needs PySpark, and " + python + " has none. Install it with "
                                        + "'pip install pyspark', set PYSPARK_PYTHON to a Python that has it, or name a Spark with --spark-home."));
    }

    private boolean hasPython() {
        return Files.isDirectory(folder.resolve("python")) && Files.isDirectory(folder.resolve("jars"));
    }

    /** The classpath entry for all its jars. */
    String classpath() throws IOException {
        Path jars = Files.isDirectory(folder.resolve("jars")) ? folder.resolve("jars") : folder;
        if (Files.isDirectory(jars)) {
            try (DirectoryStream<Path> core = Files.newDirectoryStream(jars, "spark-core_*.jar")) {
                if (core.iterator().hasNext()) {
                    return jars.resolve("*").toString();
                }
            }
        }
        throw new CompareException("--spark-home " + folder
                + " holds no spark-core jar. Name a Spark installation or a folder of its jars.");
    }
}
