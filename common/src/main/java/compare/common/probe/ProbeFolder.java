package compare.common.probe;

import static java.util.Objects.requireNonNull;

import compare.common.worker.Wire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The folder through which the tool and the engine commands inside one user's command talk. */
public record ProbeFolder(Path path) {
    /** The environment variable that names the folder. */
    public static final String VARIABLE = "COMPARE_PROBE";

    public static ProbeFolder fromEnvironment() {
        return new ProbeFolder(Path.of(requireNonNull(System.getenv(VARIABLE), VARIABLE + " is not set")));
    }

    public void create(ProbeSettings settings) throws IOException {
        Files.createDirectories(evidence());
        Files.createDirectories(temporary());
        Wire.save(settingsFile(), settings);
    }

    public ProbeSettings settings() throws IOException {
        return Wire.load(settingsFile(), ProbeSettings.class);
    }

    /** Plans, event logs and counters, which {@code --out} keeps. */
    public Path evidence() {
        return path.resolve("evidence");
    }

    /** The engines' own working files. */
    public Path temporary() {
        return path.resolve("tmp");
    }

    private Path settingsFile() {
        return path.resolve("settings");
    }
}
