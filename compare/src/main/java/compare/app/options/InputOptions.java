package compare.app.options;

import static java.util.stream.Collectors.joining;

import compare.common.CompareException;
import compare.common.Labelled;
import compare.table.options.DecimalMark;
import compare.table.options.Quoting;
import compare.table.options.ReadOptions;
import compare.table.options.ReadType;
import compare.table.text.Dialect;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options on how to read input files. */
public final class InputOptions {
    @Option(
            names = "--separator",
            paramLabel = "CHAR",
            description = "The input's field separator: one character, 'tab', 'space', \\t or \\001.")
    private @Nullable String separator;

    @Option(names = "--header", description = "The input's first line names its columns, although it looks like data.")
    private boolean header;

    @Option(names = "--no-header", description = "The input's first line is data. Name columns by position, from 1.")
    private boolean noHeader;

    @Option(names = "--skip-lines", paramLabel = "N", description = "The number of lines above the input's header.")
    private @Nullable Integer skipLines;

    @Option(
            names = "--quoting",
            paramLabel = "STYLE",
            description = "How quotes stand inside a field of the input: doubled, backslash or none.")
    private @Nullable String quoting;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The input's encoding, such as windows-1252 (default: UTF-8).")
    private @Nullable String encoding;

    @Option(names = "--date-format", paramLabel = "FORMAT", description = "How dates are spelled, such as dd/MM/yyyy.")
    private @Nullable String dateFormat;

    @Option(names = "--decimal-mark", paramLabel = "MARK", description = "The mark before a fraction: point or comma.")
    private @Nullable String decimalMark;

    @Option(
            names = "--type",
            paramLabel = "COL=TYPE",
            description = "Reads a column as text, int, long, decimal, double, date or timestamp. Repeatable.")
    private Map<String, String> types = new LinkedHashMap<>();

    /** Checks the options, and adds the jars that hold Writables. */
    public ReadOptions read(List<Path> jars) {
        if (header && noHeader) {
            throw new CompareException("--header and --no-header contradict each other. Leave one out.");
        }
        if (skipLines != null && skipLines < 0) {
            throw new CompareException("--skip-lines must be 0 or more, not " + skipLines + ".");
        }
        Map<String, ReadType> asked = new LinkedHashMap<>();
        types.forEach((column, type) -> asked.put(column, choice("--type " + column, type, ReadType.values())));
        return new ReadOptions(
                Optional.ofNullable(separator).map(InputOptions::separator),
                header || noHeader ? Optional.of(header) : Optional.empty(),
                Optional.ofNullable(skipLines),
                Optional.ofNullable(quoting).map(given -> choice("--quoting", given, Quoting.values())),
                Optional.ofNullable(encoding).map(given -> charset("--encoding", given)),
                Optional.ofNullable(dateFormat),
                Optional.ofNullable(decimalMark).map(given -> switch (given) {
                    case "." -> DecimalMark.POINT;
                    case "," -> DecimalMark.COMMA;
                    default -> choice("--decimal-mark", given, DecimalMark.values());
                }),
                Collections.unmodifiableMap(asked),
                jars);
    }

    private static String separator(String given) {
        String separator = Dialect.typed(given);
        if (separator.length() != 1 || "\"\r\n\0".contains(separator)) {
            throw new CompareException(
                    "--separator must be one character other than a quote or a line end, 'tab' or 'space', not '"
                            + given + "'.");
        }
        return separator;
    }

    static Charset charset(String option, String given) {
        try {
            return Charset.forName(given);
        } catch (IllegalArgumentException e) {
            throw new CompareException(
                    option + " '" + given
                            + "' is not known. Common ones are UTF-8, UTF-16, windows-1252 and Shift_JIS.",
                    e);
        }
    }

    static <T extends Labelled> T choice(String option, String given, T[] choices) {
        return Stream.of(choices)
                .filter(choice -> choice.label().equalsIgnoreCase(given))
                .findFirst()
                .orElseThrow(() -> new CompareException(option + " must be one of "
                        + Stream.of(choices).map(Labelled::label).collect(joining(", ")) + ", not '" + given + "'."));
    }
}
