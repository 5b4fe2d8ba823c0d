package compare.side.job.launch;

import compare.host.Workspace;
import compare.host.database.Database;
import compare.model.InputSummary;
import compare.side.job.Inputs;
import compare.side.job.Transport;
import compare.side.job.folder.InputCopy;
import compare.table.UserPath;
import compare.table.file.FileFormat;
import compare.table.load.Sources;
import compare.table.options.ReadOptions;
import compare.workload.stage.Staging;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Turns a file of Spark SQL and its inputs into a call of {@code spark-submit}. Files that say their own types go to
 * Spark as they are.
 *
 * @param folder takes the copies of the query and its inputs
 * @param onRead is told how each input that is staged was read
 */
public record SqlCall(
        Workspace workspace, ReadOptions reading, Transport transport, Path folder, Consumer<InputSummary> onRead) {
    public List<String> command(Path shims, Path query, Inputs inputs, String output) throws IOException {
        Path file = Files.copy(query, Files.createDirectories(folder).resolve("query.sql"));
        // "spark-internal" is spark-submit's name for a class that is on the classpath already.
        List<String> command = new ArrayList<>(List.of(
                Shims.sparkSubmit(shims).toString(),
                "--class",
                "compare.spark.command.SqlJob",
                "spark-internal",
                file.toString(),
                output));
        for (Map.Entry<String, UserPath> input : inputs.byName().entrySet()) {
            command.addAll(view(input.getKey(), input.getValue()));
        }
        return command;
    }

    /** As {@code NAME=FORMAT:PATH}, and then a {@code COLUMN=as:TYPE} for each column that Spark must convert. */
    private List<String> view(String name, UserPath input) throws IOException {
        if (transport.reachesParquet(input)) {
            return withTypes(name + "=parquet:" + input.given());
        }
        UserPath source = transport.fetch(input);
        Path place = Files.createDirectories(folder.resolve(name));
        Optional<FileFormat> direct = Sources.forSpark(source, reading, workspace.folder("plain"));
        if (direct.isEmpty()) {
            try (Database database = workspace.database()) {
                onRead.accept(Staging.stageWhole(database, source, reading, place));
            }
            return List.of(name + "=parquet:" + transport.deliver(place));
        }
        // The user's name for it might be one that Java cannot spell in the user's locale.
        String suffix = InputCopy.name(source).replaceAll("[^\\w.=-]", "-");
        String copy = transport.deliver(InputCopy.copy(source, place.resolve(suffix)));
        String view = name + "=" + direct.get().name().toLowerCase(Locale.ROOT)
                + (hasPlainFolders(source) ? "-tree:" : ":") + copy;
        return direct.get() == FileFormat.TEXT ? List.of(view) : withTypes(view);
    }

    private List<String> withTypes(String view) {
        List<String> words = new ArrayList<>(List.of(view));
        reading.types().forEach((column, kind) -> words.add(column + "=as:" + kind.label()));
        return words;
    }

    /** Left to itself, Spark passes over subfolders that name no partition. */
    private static boolean hasPlainFolders(UserPath input) {
        return input.files().stream()
                .map(file -> InputCopy.relative(input, file).toString())
                .anyMatch(path -> path.matches("(?s)(.*/)?[^/=]+/.*"));
    }
}
