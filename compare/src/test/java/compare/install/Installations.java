package compare.install;

import static org.assertj.core.api.Assertions.assertThat;

import compare.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The two ways to get the tool. */
final class Installations {
    private Installations() {}

    static String version() throws IOException {
        return Files.readString(Path.of(System.getProperty("compare.lib"), ".built"));
    }

    /** Unpacks the package into an empty folder, and returns the one folder that it holds. */
    static Path unpack(Path folder) throws IOException {
        String name = "compare-" + version();
        Cli.in(folder)
                .from(Path.of("tar"))
                .call("xzf", Cli.CHECKOUT.resolve("compare/target/" + name + ".tar.gz"))
                .exits(0);
        assertThat(folder.toFile().list()).containsExactly(name);
        return folder.resolve(name);
    }

    /** Commits the working tree to a new repository, so that the clone holds what is being tested, and clones that. */
    static Path cloneInto(Path folder) {
        Cli git = Cli.in(folder).from(Path.of("git"));
        Path origin = folder.resolve("origin.git");
        git.call("init", "--bare", origin).exits(0);
        Cli tree = git.with("GIT_DIR", origin.toString()).with("GIT_WORK_TREE", Cli.CHECKOUT.toString());
        tree.call("add", "--all").exits(0);
        tree.call(
                        "-c",
                        "user.name=test",
                        "-c",
                        "user.email=test@example.invalid",
                        "commit",
                        "--no-gpg-sign",
                        "-m",
                        "Snapshot")
                .exits(0);
        git.call("clone", origin.toUri(), "my clone").exits(0);
        return folder.resolve("my clone");
    }
}
