package compare.table.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import compare.common.CompareException;
import compare.host.database.Database;
import compare.table.Source;
import compare.table.UserPath;
import compare.table.file.Codec;
import compare.table.file.DataFile;
import compare.table.file.FileFormat;
import compare.table.file.FileReading;
import compare.table.file.FileTable;
import compare.table.options.OutputOptions;
import compare.table.options.ReadOptions;
import compare.table.parquet.ParquetPages;
import compare.table.text.Dialect;
import compare.table.text.TextSample;
import compare.table.typed.Surroundings;
import compare.table.typed.TypedReading;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Opens an input for DuckDB. All of its files are one table. */
public final class Sources {
    private static final Set<String> PROSE = Set.of("txt", "text", "log");
    private static final Set<String> JSON = Set.of("json", "jsonl", "ndjson");

    private Sources() {}

    /**
     * As a built-in workload gets it.
     *
     * @param wanted the columns that the user named
     * @param scratch an existing folder for copies
     */
    public static Source table(
            Database database, UserPath input, ReadOptions options, List<String> wanted, Path scratch) {
        List<DataFile> files = DataFile.all(input, options.charset(), DataFile.INPUT);
        FileFormat format = format(files, options);
        String name = input.given();
        if (format == FileFormat.PARQUET) {
            return new ParquetSource(database, name, files, scratch);
        }
        if (format == FileFormat.JSON) {
            return new JsonSource(name, files, scratch);
        }
        if (format != FileFormat.TEXT) {
            return rows(name, format, files, options.jars(), scratch);
        }
        if (isProse(files, options) && wanted.stream().allMatch("value"::equalsIgnoreCase)) {
            return lines(name, files, options, scratch);
        }
        if (!options.describesColumns()
                && !files.isEmpty()
                && files.get(0).start().matches("(?s)([(\\[]|Row\\().*")) {
            TextSample sample = new TextSample(files);
            if (sample.isTuples()) {
                return new RowSource(
                        name, "tuples", new FileTable(files, sample.reading(OutputOptions.DEFAULT)), scratch);
            }
        }
        Layout none = new Layout(Dialect.csv(","), 0, List.of(), List.of(), Layout.Evidence.CERTAIN);
        return new TextSource(
                name, new InputText(files, file -> LayoutSniffer.sniff(file, options, wanted), none, options), scratch);
    }

    /** As a user's query gets it. */
    public static Source view(Database database, UserPath input, ReadOptions options, Path scratch) {
        return hasColumns(DataFile.all(input, options.charset(), DataFile.INPUT), options)
                ? table(database, input, options, List.of(), scratch)
                : lines(input, options, scratch);
    }

    /**
     * The format in which Spark can be given the files as they are, if there is one. What Spark would read without
     * noticing a cut is first read to its end here.
     */
    public static Optional<FileFormat> forSpark(UserPath input, ReadOptions options, Path scratch) {
        List<DataFile> files = DataFile.all(input, options.charset(), DataFile.INPUT);
        FileFormat format = format(files, options);
        if (format == FileFormat.PARQUET || format == FileFormat.ORC || format == FileFormat.AVRO) {
            files.forEach(file -> requireWhole(file, format, scratch));
            return Optional.of(format).filter(typed -> files.stream().allMatch(file -> file.codec() == Codec.NONE));
        }
        if (hasColumns(files, options)
                || options.describesFiles()
                || !files.stream()
                        .allMatch(file ->
                                file.charset().equals(UTF_8) && file.codec().suitsSpark(file.path()))) {
            return Optional.empty();
        }
        files.forEach(file -> requireWhole(file, FileFormat.TEXT, scratch));
        return Optional.of(FileFormat.TEXT);
    }

    private static void requireWhole(DataFile file, FileFormat format, Path scratch) {
        try (InputStream bytes = file.bytes()) {
            if (file.codec() != Codec.NONE) {
                bytes.transferTo(OutputStream.nullOutputStream());
            } else if (format == FileFormat.PARQUET) {
                ParquetPages.verify(file.path());
            } else if (format != FileFormat.TEXT) {
                // Opening an ORC file checks its footer. Avro has none.
                FileReading reading = TypedReading.of(format, List.of(file), new Surroundings(scratch, List.of()));
                if (format == FileFormat.AVRO) {
                    new FileTable(List.of(file), reading).forEach(row -> {});
                }
            }
        } catch (IOException | RuntimeException e) {
            throw file.unreadable(e);
        }
    }

    /** As one column, {@code value}, a line a row. */
    public static Source lines(UserPath input, ReadOptions options, Path scratch) {
        List<DataFile> files = DataFile.all(input, options.charset(), DataFile.INPUT);
        for (DataFile file : files) {
            FileFormat format = FileFormat.of(List.of(file));
            if (!format.isText()) {
                throw new CompareException(input.given() + " is " + format.title()
                        + ", not text. Name the column that holds the text with --value.");
            }
        }
        return lines(input.given(), files.stream().map(DataFile::alone).toList(), options, scratch);
    }

    /**
     * Whether a query or a search gets the input as columns. Text is lines, as a job would read it, unless its name,
     * Hive's separator or an option says otherwise.
     */
    public static boolean hasColumns(List<DataFile> files, ReadOptions options) {
        return !files.isEmpty()
                && files.stream()
                        .allMatch(file -> FileFormat.marked(file.start()).isPresent()
                                || options.describesColumns()
                                || JSON.contains(file.extension())
                                || file.extension().matches("csv|tsv|parquet|orc|avro")
                                || LayoutSniffer.isHive(file, options));
    }

    /** The name of a text file may say what its content does not: that it is meant as JSON, or as mere lines. */
    public static FileFormat format(List<DataFile> files, ReadOptions options) {
        List<FileFormat> formats = files.stream()
                .map(file -> FileFormat.of(List.of(file)))
                .distinct()
                .toList();
        if (files.isEmpty() || !formats.stream().allMatch(FileFormat::isText)) {
            return FileFormat.of(files);
        }
        if (files.stream().allMatch(file -> JSON.contains(file.extension()))) {
            return FileFormat.JSON;
        }
        return options.separator().isPresent() || isProse(files, options) ? FileFormat.TEXT : FileFormat.of(files);
    }

    private static boolean isProse(List<DataFile> files, ReadOptions options) {
        return !files.isEmpty()
                && options.separator().isEmpty()
                && files.stream().allMatch(file -> PROSE.contains(file.extension()));
    }

    private static Source lines(String name, List<DataFile> files, ReadOptions options, Path scratch) {
        Layout lines = Layout.lines(options);
        return new TextSource(name, new InputText(files, file -> lines, lines, options), scratch);
    }

    static Source rows(String name, FileFormat format, List<DataFile> files, List<Path> jars, Path scratch) {
        return new RowSource(
                name,
                format.title(),
                new FileTable(files, TypedReading.of(format, files, new Surroundings(scratch, jars))),
                scratch);
    }
}
