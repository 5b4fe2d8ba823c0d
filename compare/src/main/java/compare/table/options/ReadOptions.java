package compare.table.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the user says about how to read input files. Whatever is left out is worked out from the files.
 *
 * @param header whether a text table's first line names its columns
 * @param skipLines the lines above the header
 * @param types by the column's name or position as the user wrote it
 * @param jars the classes of Writables
 */
public record ReadOptions(
        Optional<String> separator,
        Optional<Boolean> header,
        Optional<Integer> skipLines,
        Optional<Quoting> quoting,
        Optional<Charset> encoding,
        Optional<String> dateFormat,
        Optional<DecimalMark> decimalMark,
        Map<String, ReadType> types,
        List<Path> jars) {
    public static final ReadOptions DEFAULT = new ReadOptions(
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Map.of(),
            List.of());

    public Charset charset() {
        return encoding.orElse(UTF_8);
    }

    /** Whether an option is given that only files can obey. A type applies to generated data too. */
    public boolean describesFiles() {
        return describesColumns()
                || Stream.of(skipLines, encoding, dateFormat, decimalMark).anyMatch(Optional::isPresent);
    }

    /** Whether an option says that text has columns. */
    public boolean describesColumns() {
        return Stream.of(separator, header, quoting).anyMatch(Optional::isPresent);
    }

    public ReadOptions withTypes(Map<String, ReadType> other) {
        return new ReadOptions(separator, header, skipLines, quoting, encoding, dateFormat, decimalMark, other, jars);
    }

    public ReadOptions withLayout(String otherSeparator, boolean otherHeader, int linesAbove, Quoting otherQuoting) {
        return new ReadOptions(
                Optional.of(otherSeparator),
                Optional.of(otherHeader),
                Optional.of(linesAbove),
                Optional.of(otherQuoting),
                encoding,
                dateFormat,
                decimalMark,
                types,
                jars);
    }
}
