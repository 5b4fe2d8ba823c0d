package compare.table.records;

import compare.common.CompareException;
import compare.table.Cell;
import compare.table.Field;
import compare.table.file.DataFile;
import compare.table.file.FileFormat;
import compare.table.file.Position;
import compare.table.load.Sources;
import compare.table.options.ReadOptions;
import compare.table.text.Dialect;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One file of an input, held in memory as whole records, so that another like it can be put together. */
public sealed interface Records permits TextRecords, ParquetRecords {
    enum Format {
        LINES,
        DELIMITED,
        JSON,
        PARQUET
    }

    /**
     * Text is cut into lines unless it {@linkplain Sources#hasColumns has columns}. Nothing is refused for its content,
     * which a job may well take. A first line that looks like the others is a record.
     *
     * @param wanted the columns that the user named, which say that text has columns and where its header is
     */
    static Records of(Path path, ReadOptions options, List<String> wanted) {
        DataFile file = DataFile.of(path, path.toString(), Position.NONE, options.charset(), DataFile.INPUT);
        FileFormat format = Sources.format(List.of(file), options);
        if (format == FileFormat.PARQUET) {
            return new ParquetRecords(file);
        }
        if (!format.isText()) {
            throw new CompareException(
                    path + " is " + format.title() + ". Only text, JSON and Parquet can be cut into records.");
        }
        boolean columns = !wanted.isEmpty() || Sources.hasColumns(List.of(file), options);
        return TextRecords.of(
                file,
                format == FileFormat.JSON ? Format.JSON : columns ? Format.DELIMITED : Format.LINES,
                options,
                wanted);
    }

    /** Every line as a record, whatever the file's name. */
    static Records lines(Path path, ReadOptions options) {
        return TextRecords.of(
                DataFile.of(path, path.toString(), Position.NONE, options.charset(), DataFile.INPUT),
                Format.LINES,
                options,
                List.of());
    }

    Format format();

    /** Those of delimited text and of Parquet. */
    List<Field> columns();

    /** The lines that stay above the records: any title, and the header. */
    List<String> preamble();

    boolean hasHeader();

    /** Each record without its line end. One of JSON or Parquet is a JSON object on one line. */
    List<String> texts();

    /** How a record of delimited text holds its fields. */
    Dialect dialect();

    /** The fields of such a record, with "" for an empty one. */
    default List<String> fields(String record) {
        List<Cell> cells = dialect().cells(record, null);
        return cells == null
                ? List.of(record)
                : cells.stream()
                        .map(cell -> cell instanceof Cell.Text field
                                ? field.text()
                                : dialect().line(List.of(cell)))
                        .toList();
    }

    /** The record of these fields. It is refused if one needs quotes that the file does not have. */
    default String line(List<String> fields) {
        return dialect().line(fields.stream().map(dialect()::unquoted).toList());
    }

    /** These options with what was worked out from this file, so that a few of its records are read as it was. */
    ReadOptions pinned(ReadOptions options);

    /** Writes these records of the file as they are stored. */
    void keep(List<Integer> positions, Path target) throws IOException;

    /** Writes new records, spelled as {@link #texts}. It is refused if the file's encoding or schema cannot hold one. */
    void write(List<String> texts, Path target) throws IOException;
}
