package compare.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import compare.common.CompareException;
import compare.host.Workspace;
import compare.table.file.DataFile;
import compare.table.file.FileFormat;
import compare.table.file.FileTable;
import compare.table.file.Position;
import compare.table.options.OutputOptions;
import compare.table.text.Dialect;
import compare.table.text.TextReading;
import compare.table.text.TextSample;
import compare.table.typed.Surroundings;
import compare.table.typed.TypedReading;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the tables of an output. Subfolders and the prefixes of {@code MultipleOutputs} name them. */
public final class Tables {
    /** The files of a MapFile have names that say nothing either. */
    private static final Pattern WORD = Pattern.compile("(?!part\\b|(?:data|index|bloom)$)(\\p{L}[\\p{L}_-]*)(\\..*)?");

    private Tables() {}

    /**
     * By name, with "" for the table that has none. An output with no rows is that table, without columns.
     *
     * @param otherNames the other side's {@link #possibleNames}. Files such as {@code good.csv} and {@code rejects.csv}
     *     are tables of their own where it has one of their names too.
     */
    public static SortedMap<String, Table> of(
            Workspace workspace, UserPath path, UserClasses classes, OutputOptions options, Set<String> otherNames) {
        List<DataFile> files = DataFile.all(path, UTF_8, DataFile.OUTPUT).stream()
                .map(file -> encoded(file, options.encoding()))
                .toList();
        Set<String> own = otherNames.isEmpty() ? Set.of() : possibleNames(path);
        boolean byFile = !Collections.disjoint(own, otherNames) && Math.max(own.size(), otherNames.size()) > 1;
        SortedMap<String, Table> tables = new TreeMap<>();
        byName(
                        path,
                        files,
                        file -> options.pool()
                                ? ""
                                : byFile
                                        ? possibleName(path, file.path())
                                        : file.position().table())
                .forEach((name, parts) -> tables.put(name, open(workspace, parts, options, classes)));
        if (tables.isEmpty()) {
            tables.put("", empty());
        }
        return tables;
    }

    /** The names of an output's tables, and those of its files that are plain words. */
    public static Set<String> possibleNames(UserPath path) {
        return Files.isRegularFile(path.path())
                ? Set.of()
                : path.filesOrNone().stream()
                        .map(file -> possibleName(path, file))
                        .filter(name -> !name.isEmpty())
                        .collect(toSet());
    }

    private static String possibleName(UserPath path, Path file) {
        String table = Position.of(path, file).table();
        Matcher word = WORD.matcher(String.valueOf(file.getFileName()));
        return table.isEmpty() && word.matches() ? word.group(1) : table;
    }

    /** These files of a path, by the name of their table. */
    public static SortedMap<String, List<Path>> byName(UserPath path, List<Path> files) {
        return byName(path, files, file -> Position.of(path, file).table());
    }

    /** Whoever picks one table with a glob has said which it is. */
    private static <T> SortedMap<String, List<T>> byName(UserPath path, List<T> files, Function<T, String> name) {
        SortedMap<String, List<T>> named = files.stream().collect(groupingBy(name, TreeMap::new, Collectors.toList()));
        return named.size() == 1 && !Files.exists(path.path()) ? new TreeMap<>(Map.of("", files)) : named;
    }

    public static Table empty() {
        return new FileTable(List.of(), new TextSample(List.of()).reading(OutputOptions.DEFAULT));
    }

    /** The first rows: the table's own lines where it is text, otherwise its cells with tabs between them. */
    public static List<String> preview(Table table, int rows) {
        return table instanceof FileTable files && files.reading() instanceof TextReading
                ? TextSample.first(files.parts(), rows)
                : table.first(rows).stream()
                        .map(row -> row.stream().map(Cells::text).collect(joining("\t")))
                        .toList();
    }

    /** Refuses an option on text that none of these tables, which are those of all sides, is read by. */
    public static void requireEffect(OutputOptions options, Collection<Table> tables) {
        List<Table> filled =
                tables.stream().filter(table -> table.columns().width() > 0).toList();
        List<FileTable> texts = filled.stream()
                .filter(table -> TextReading.of(table).isPresent())
                .map(FileTable.class::cast)
                .toList();
        List<TextReading> readings =
                texts.stream().flatMap(table -> TextReading.of(table).stream()).toList();
        if (filled.isEmpty()) {
            return;
        }
        if (options.pattern() != null && readings.stream().noneMatch(TextReading::usesPattern)) {
            // Reading names the first line that does not match.
            texts.forEach(table -> table.with(new TextSample(table.parts()).matching(requireNonNull(options.pattern())))
                    .forEach(row -> {}));
            throw new CompareException("--pattern would have no effect, since no output is lines of text.");
        }
        String separator = options.separator();
        if (separator != null
                && readings.stream()
                        .noneMatch(text -> text.separator().equals(Optional.of(Dialect.typed(separator))))) {
            throw new CompareException("--output-separator " + Excerpt.of(separator)
                    + " would have no effect, since no output is text that has it in half of its lines.");
        }
        if (options.quoting() != null
                && readings.stream().allMatch(text -> text.separator().isEmpty())) {
            throw new CompareException("--output-quoting would have no effect, since no output is delimited text.");
        }
    }

    static FileTable open(Workspace workspace, List<DataFile> files, OutputOptions options, UserClasses classes) {
        FileFormat format = FileFormat.of(files);
        return new FileTable(
                files,
                format == FileFormat.TEXT
                        ? new TextSample(files).reading(options)
                        : TypedReading.of(format, files, new Surroundings(workspace, classes.and(options.jars()))));
    }

    /** One option serves every side, and the engines' own text is UTF-8, so it is for the files that are not. */
    private static DataFile encoded(DataFile file, @Nullable Charset encoding) {
        if (encoding == null
                || !file.charset().equals(UTF_8)
                || FileFormat.marked(file.start()).isPresent()) {
            return file;
        }
        try (Reader text = new InputStreamReader(file.utf8(), UTF_8.newDecoder())) {
            text.transferTo(Writer.nullWriter());
            return FileFormat.looksBinary(file.start()) ? file.as(encoding) : file;
        } catch (CharacterCodingException notUtf8) {
            return file.as(encoding);
        } catch (IOException e) {
            throw file.unreadable(e);
        }
    }
}
