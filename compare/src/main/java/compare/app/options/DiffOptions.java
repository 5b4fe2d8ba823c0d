package compare.app.options;

import compare.common.CompareException;
import compare.match.Equality;
import compare.match.cell.Reading;
import compare.match.difference.AcceptedFile;
import compare.table.UserPath;
import compare.table.options.OutputOptions;
import compare.table.options.Quoting;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read and compare outputs. {@code --key} and {@code --type} are the command's, since they also name inputs. */
public final class DiffOptions {
    /** Below this a double cannot tell whether two numbers are within the tolerance. */
    private static final double LEAST_TOLERANCE = 1e-15;

    @Option(
            names = "--ignore",
            paramLabel = "COL",
            split = ",",
            description = "Columns of the outputs to leave out, by name or position.")
    private List<String> ignored = new ArrayList<>();

    @Option(
            names = "--rename",
            paramLabel = "LEFT=RIGHT",
            split = ",",
            description = "Pairs columns of different names. addr.city reaches into a struct.")
    private List<String> renames = new ArrayList<>();

    @Option(
            names = "--columns",
            paramLabel = "NAME",
            split = ",",
            description = "Names the columns of every output that has no names.")
    private List<String> columns = new ArrayList<>();

    @Option(
            names = "--tolerance",
            paramLabel = "[COL=]REL",
            split = ",",
            description =
                    "The relative error allowed in every value, or in one column. Default: 1e-12 in doubles, otherwise 0.")
    private List<String> tolerances = new ArrayList<>();

    @Option(
            names = "--absolute-tolerance",
            paramLabel = "[COL=]N",
            split = ",",
            description = "The error allowed whatever the magnitude. Two numbers agree within either tolerance.")
    private List<String> absoluteTolerances = new ArrayList<>();

    @Option(
            names = "--trim",
            paramLabel = "COL",
            split = ",",
            description = "Columns in which spaces around the value do not count.")
    private List<String> trimmed = new ArrayList<>();

    @Option(
            names = "--as-set",
            paramLabel = "COL",
            split = ",",
            description = "Columns that hold lists in which order and repeats do not matter.")
    private List<String> sets = new ArrayList<>();

    @Option(
            names = "--list-separator",
            paramLabel = "TEXT",
            description = "What separates the items of such a list where it has no brackets. Default: a comma.")
    private @Nullable String listSeparator;

    @Option(names = "--ordered", description = "The rows must also be in the same order.")
    private boolean ordered;

    @Option(
            names = "--null-text",
            paramLabel = "TEXT",
            description = "Text that means null in the outputs, such as None or ''. May be repeated.")
    private List<String> nulls = new ArrayList<>();

    @Option(
            names = "--pattern",
            paramLabel = "REGEX",
            description = "Reads lines of any other format. It matches a whole line, and each group is a column.")
    private @Nullable String pattern;

    @Option(
            names = "--output-separator",
            paramLabel = "TEXT",
            description = "What separates the fields of text output, where it is not a tab or a comma.")
    private @Nullable String separator;

    @Option(
            names = "--output-quoting",
            paramLabel = "STYLE",
            description = "How quotes stand inside a field of the outputs: doubled, backslash or none.")
    private @Nullable String quoting;

    @Option(
            names = "--output-encoding",
            paramLabel = "NAME",
            description = "The encoding of text output that is not UTF-8, such as windows-1252.")
    private @Nullable String encoding;

    @Option(
            names = "--output-header",
            paramLabel = "SIDE",
            description = "Whose text files start with column names: left, right or both.")
    private Equality.Header header = Equality.Header.NONE;

    @Option(names = "--allow-empty", description = "Two empty outputs agree.")
    private boolean allowEmpty;

    @Option(
            names = "--pool",
            description = "All of an output's files are one table, whatever their folders and prefixes.")
    private boolean pool;

    @Option(
            names = "--accept",
            paramLabel = "FILE",
            description =
                    "Known differences, as lines of differences.jsonl. A new one fails, and so does one that has gone.")
    private @Nullable String accepted;

    @Option(
            names = "--jars",
            paramLabel = "PATH",
            split = ",",
            description = "Jars with the classes of Writables in SequenceFiles.")
    private List<String> jars = new ArrayList<>();

    /**
     * Refuses options that no output could satisfy, so call it before any job runs.
     *
     * @param base the folder that relative paths start from
     * @param types as the user gave them to {@code --type}
     */
    public Equality equality(Path base, List<String> keys, Map<String, String> types) {
        if ("".equals(listSeparator)) {
            throw new CompareException("A separator cannot be empty.");
        }
        if (listSeparator != null && sets.isEmpty()) {
            throw new CompareException("--list-separator would have no effect without --as-set.");
        }
        if (columns.contains("")
                || columns.stream()
                                .map(name -> name.toLowerCase(Locale.ROOT))
                                .distinct()
                                .count()
                        < columns.size()) {
            throw new CompareException("--columns needs a different name for each column.");
        }
        Path known = accepted == null ? null : new UserPath(base, accepted).path();
        if (known != null) {
            AcceptedFile.read(known);
        }
        Map<String, Reading.Type> typed = new LinkedHashMap<>();
        types.forEach((column, type) ->
                typed.put(column, InputOptions.choice("--type " + column, type, Reading.Type.values())));
        return new Equality(
                new Equality.Columns(List.copyOf(keys), List.copyOf(ignored), renames(), List.copyOf(columns)),
                new Equality.Values(
                        tolerances(
                                "--tolerance",
                                tolerances,
                                allowed -> allowed == 0 || (allowed >= LEAST_TOLERANCE && allowed < 1),
                                "0 or a number from 1e-15 to below 1. It is relative: 0.01 allows 1%."),
                        tolerances(
                                "--absolute-tolerance",
                                absoluteTolerances,
                                allowed -> allowed >= 0 && Double.isFinite(allowed),
                                "a number of 0 or more, such as 0.005."),
                        List.copyOf(sets),
                        listSeparator,
                        List.copyOf(nulls),
                        List.copyOf(trimmed),
                        Collections.unmodifiableMap(typed)),
                new Equality.Rows(ordered, allowEmpty, known),
                new Equality.Text(reading(base), header),
                Map.of(),
                Equality.Use.PLAIN);
    }

    private OutputOptions reading(Path base) {
        return new OutputOptions(
                separator,
                pattern,
                quoting == null ? null : InputOptions.choice("--output-quoting", quoting, Quoting.values()),
                encoding == null ? null : InputOptions.charset("--output-encoding", encoding),
                pool,
                jars(base));
    }

    List<Path> jars(Path base) {
        return jars.stream()
                .flatMap(jar -> new UserPath(base, jar).files().stream())
                .toList();
    }

    private Map<String, String> renames() {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String rename : renames) {
            String[] names = rename.split("=", -1);
            if (names.length != 2 || names[0].isEmpty() || names[1].isEmpty() || names[0].equalsIgnoreCase(names[1])) {
                throw new CompareException("--rename takes a column's two names as LEFT=RIGHT, not '" + rename + "'.");
            }
            if (pairs.containsValue(names[1]) || pairs.put(names[0], names[1]) != null) {
                throw new CompareException("--rename " + rename + " pairs a column that is paired already.");
            }
        }
        return Collections.unmodifiableMap(pairs);
    }

    private static List<Equality.Tolerance> tolerances(
            String option, List<String> given, DoublePredicate valid, String expected) {
        List<Equality.Tolerance> parsed = new ArrayList<>();
        for (String one : given) {
            int equals = one.lastIndexOf('=');
            double allowed = number(one.substring(equals + 1));
            if (!valid.test(allowed)) {
                throw new CompareException(option + " " + one + " is not " + expected);
            }
            parsed.add(new Equality.Tolerance(equals < 0 ? null : one.substring(0, equals), allowed));
        }
        return List.copyOf(parsed);
    }

    private static double number(String text) {
        try {
            return new BigDecimal(text).doubleValue();
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }
}
