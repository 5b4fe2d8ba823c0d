package compare.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import compare.host.Workspace;
import compare.table.file.Codec;
import compare.table.options.OutputOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import org.apache.commons.io.FileUtils;

/** Writes files, and reads them as outputs. */
final class Reading {
    static final Workspace WORKSPACE = Workspace.open();

    private Reading() {}

    /** A folder of files, given as names and contents in turn. A content is a string or bytes. */
    static Path folder(Object... namesAndContents) {
        Path folder = WORKSPACE.folder("output");
        try {
            for (int index = 0; index < namesAndContents.length; index += 2) {
                Object content = namesAndContents[index + 1];
                FileUtils.writeByteArrayToFile(
                        folder.resolve((String) namesAndContents[index]).toFile(),
                        content instanceof byte[] bytes
                                ? bytes
                                : content.toString().getBytes(UTF_8));
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static SortedMap<String, Table> tables(Path path, OutputOptions options, String... otherNames) {
        return Tables.of(
                WORKSPACE,
                new UserPath(path.getParent(), path.getFileName().toString()),
                UserClasses.NONE,
                options,
                Set.of(otherNames));
    }

    static Table table(Path path) {
        return tables(path, OutputOptions.DEFAULT).get("");
    }

    /** Each row as its cells with '|' between them. */
    static List<String> rows(Table table) {
        List<String> rows = new ArrayList<>();
        table.forEach(row -> rows.add(row.stream()
                .map(cell -> cell == Cell.NULL ? "<null>" : Cells.text(cell))
                .collect(joining("|"))));
        return rows;
    }

    static List<String> rows(Path path) {
        return rows(table(path));
    }

    static byte[] compressed(Codec codec, String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = codec.compress(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
