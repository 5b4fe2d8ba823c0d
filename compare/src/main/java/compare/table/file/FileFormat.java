package compare.table.file;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import compare.common.CompareException;
import compare.table.parquet.ParquetFile;
import compare.table.typed.AvroFile;
import compare.table.typed.OrcRows;
import compare.table.typed.TypedFile;
import compare.table.writable.SequenceRows;
import compare.table.writable.WritableExport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The formats of files, told by their content. */
public enum FileFormat {
    /** Each mark takes in the control character that follows it and that a line of text would not have. */
    PARQUET("Parquet", "PAR1\\x15", (file, path, export) -> ParquetFile.open(path)),
    ORC("ORC", "ORC(\\x08|.{0,64}\\x00)", (file, path, export) -> OrcRows.open(path)),
    AVRO("Avro", "Obj\\x01.*avro\\.schema", (file, path, export) -> AvroFile.open(path)),
    SEQUENCE("SequenceFile", "SEQ[\\x04-\\x06]", (file, path, export) -> SequenceRows.open(file, path, export)),
    /** An object that a tab follows is the key of a line of text. */
    JSON("JSON", "(?![^\\n]*[}\\]]\\t)\\s*+(\\[\\s*+)?\\{\\s*+[\"}]", null),
    TEXT("text", "", null);

    private static final Pattern FOREIGN = Pattern.compile(
            "PK\\x03\\x04|\\xd0\\xcf\\x11\\xe0|\\x89(LZO|PNG|HDF)|RCF\\x01\\x01|ARROW1\\x00|PARE\\x15|%PDF-|\\xac\\xed\\x00"
                    + "|\\x80[\\x02-\\x05]|SQLite format 3\\x00|\\x82SNAPPY|.{257}ustar\\x00",
            Pattern.DOTALL);

    private final String title;
    private final Pattern mark;

    @SuppressWarnings("ImmutableEnumChecker") // No reader holds anything.
    private final @Nullable Reader reader;

    /** How a binary format is opened, from a path at which its bytes can be sought. */
    private interface Reader {
        TypedFile open(DataFile file, Path path, WritableExport export) throws IOException;
    }

    FileFormat(String title, String mark, @Nullable Reader reader) {
        this.reader = reader;
        this.title = title;
        this.mark = Pattern.compile(mark, Pattern.DOTALL);
    }

    public String title() {
        return title;
    }

    public boolean isText() {
        return reader == null;
    }

    /** For a format that is not text. */
    public TypedFile open(DataFile file, Path path, WritableExport export) throws IOException {
        return requireNonNull(reader).open(file, path, export);
    }

    /** The one format of these files. */
    public static FileFormat of(List<DataFile> files) {
        List<DataFile> filled =
                files.stream().filter(file -> !file.start().isBlank()).toList();
        FileFormat format = filled.isEmpty() ? TEXT : of(filled.get(0));
        for (DataFile file : filled) {
            if (of(file) != format) {
                throw new CompareException(
                        "%s and %s are in different formats, %s and %s. Choose the files of one with a glob."
                                .formatted(filled.get(0).name(), file.name(), format.title, of(file).title));
            }
        }
        return format;
    }

    private static FileFormat of(DataFile file) {
        String start = file.start();
        FileFormat format = marked(start)
                .or(() -> binary().filter(named -> named.title.equalsIgnoreCase(file.extension()))
                        .findFirst())
                .orElse(TEXT);
        if (format != TEXT) {
            return format;
        }
        if (looksBinary(start)) {
            throw new CompareException(file.name() + " is in a format that cannot be read. Save it as text, CSV, JSON, "
                    + binary().map(FileFormat::title).collect(joining(", ")).replaceFirst(", (\\w+)$", " or $1")
                    + ". If it is text, name its " + file.option("encoding")
                    + ".");
        }
        boolean noRows = start.matches("\\s*\\[\\s*]\\s*") && file.extension().equals("json");
        return noRows || JSON.mark.matcher(start).lookingAt() ? JSON : TEXT;
    }

    /** The binary format whose mark the bytes start with. */
    public static Optional<FileFormat> marked(String start) {
        return binary().filter(format -> format.mark.matcher(start).lookingAt()).findFirst();
    }

    private static Stream<FileFormat> binary() {
        return Stream.of(values()).filter(format -> !format.isText());
    }

    /** Text may hold a stray control character, and Hive separates with the first eight. */
    public static boolean looksBinary(String start) {
        long controls =
                start.chars().filter(c -> c == 0 || (c >= 0x0e && c <= 0x19)).count();
        return (controls >= 3 && controls * 32 >= start.length())
                || FOREIGN.matcher(start).lookingAt();
    }
}
