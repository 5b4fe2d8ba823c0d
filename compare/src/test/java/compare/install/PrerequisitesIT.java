package compare.install;

import static org.assertj.core.api.Assertions.assertThat;

import compare.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a new clone says on a machine that lacks something. */
class PrerequisitesIT {
    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void copyTheLauncherToAMachineWithOnlyItsShellTools() throws IOException {
        Cli local = Cli.in(folder);
        local.write("clone/pom.xml", "");
        Path launcher = Files.copy(
                local.launcher(),
                Files.createDirectory(folder.resolve("clone/bin")).resolve("compare"));
        Path tools = Files.createDirectory(folder.resolve("tools"));
        local.from(Path.of("sh"))
                .call("-c", "cp \"$(command -v readlink)\" \"$(command -v sed)\" tools")
                .exits(0);
        cli = local.from(launcher).with("PATH", tools.toString()).with("JAVA_HOME", "");
    }

    private void install(String tool, String itsAnswer) {
        assertThat(cli.write("tools/" + tool, "#!/bin/sh\necho '" + itsAnswer + "' >&2\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    @Test
    void missingJavaIsNamed() {
        cli.call("list").refuses("found no java", "17 or later");
        cli.with("JAVA_HOME", "/no/such/jdk").call("list").refuses("/no/such/jdk/bin/java", "JAVA_HOME");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_402", "11.0.22"})
    void oldJavaIsNamed(String version) {
        install("java", "openjdk version \"" + version + "\" 2024-01-16");
        cli.call("list").refuses("is Java " + version, "17 or later");
    }

    @Test
    void missingOrOldMavenAndAMissingCompilerAreNamed() {
        install("java", "openjdk version \"21\" 2023-09-19");
        cli.call("list").refuses("found no Maven", "3.8 or later");
        install("mvn", "Apache Maven 3.6.3");
        cli.call("list").refuses("Maven is too old");
        install("mvn", "Apache Maven 3.9.9");
        cli.call("list").refuses("without a compiler");
    }
}
