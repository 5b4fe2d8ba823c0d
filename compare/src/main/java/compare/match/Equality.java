package compare.match;

import static java.util.Objects.requireNonNullElse;

import compare.common.Labelled;
import compare.match.cell.CellRule;
import compare.match.cell.Reading;
import compare.table.options.OutputOptions;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What makes two results the same, for every comparison of a check: the user's part of it here, and the rules for
 * a pair of cells in {@link CellRule}. A column is given as the user gave it: a name in any letter case, or a position
 * from 1.
 *
 * @param tables what single tables add to the rest, by their names
 */
public record Equality(Columns columns, Values values, Rows rows, Text text, Map<String, Equality> tables, Use use) {
    public static final Equality DEFAULT = new Equality(
            new Columns(List.of(), List.of(), Map.of(), List.of()),
            new Values(List.of(), List.of(), List.of(), null, List.of(), List.of(), Map.of()),
            new Rows(false, false, null),
            new Text(OutputOptions.DEFAULT, Header.NONE),
            Map.of(),
            Use.PLAIN);

    /**
     * Which column is which.
     *
     * @param keys none means every column but the last
     * @param renames the right name of each left name
     * @param names for a side that has none
     */
    public record Columns(List<String> keys, List<String> ignored, Map<String, String> renames, List<String> names) {}

    /**
     * When two cells agree.
     *
     * @param relative one for a column wins over one for all
     * @param nulls texts that mean null
     */
    public record Values(
            List<Tolerance> relative,
            List<Tolerance> absolute,
            List<String> sets,
            @Nullable String listSeparator,
            List<String> nulls,
            List<String> trimmed,
            Map<String, Reading.Type> types) {
        public String separatorOfLists() {
            return requireNonNullElse(listSeparator, ",");
        }
    }

    /** The error allowed in one column, or without one in every value. */
    public record Tolerance(@Nullable String column, double allowed) {}

    /**
     * When two sets of rows agree.
     *
     * @param accepted a file of known differences
     */
    public record Rows(
            boolean ordered, boolean allowEmpty, @Nullable Path accepted) {}

    /** How to read files that do not describe themselves. */
    public record Text(OutputOptions options, Header header) {
        public Text pooled() {
            return new Text(
                    new OutputOptions(
                            options.separator(),
                            options.pattern(),
                            options.quoting(),
                            options.encoding(),
                            true,
                            options.jars()),
                    header);
        }

        private Text plus(Text more) {
            OutputOptions added = more.options;
            return new Text(
                    new OutputOptions(
                            either(added.separator(), options.separator()),
                            either(added.pattern(), options.pattern()),
                            either(added.quoting(), options.quoting()),
                            either(added.encoding(), options.encoding()),
                            options.pool() || added.pool(),
                            options.jars()),
                    more.header == Header.NONE ? header : more.header);
        }
    }

    /** Whose text files start with column names. */
    public enum Header implements Labelled {
        NONE,
        LEFT,
        RIGHT,
        BOTH;

        boolean covers(boolean left) {
            return this == BOTH || this == (left ? LEFT : RIGHT);
        }
    }

    /** The rules for cells are the same in each. */
    public enum Use {
        /** The comparison that the user gave the options for: one without effect is refused. */
        PLAIN,
        /** One of several that the options serve, so that only a column which no table has is refused. */
        SHARED,
        /** The same sides on another input, where a table, a column or a known difference need not occur. */
        SEARCH,
        /** Two results of one side, between which no difference is known. */
        RERUN
    }

    public Equality with(Columns other) {
        return new Equality(other, values, rows, text, tables, use);
    }

    public Equality with(Values other) {
        return new Equality(columns, other, rows, text, tables, use);
    }

    public Equality with(Text other) {
        return new Equality(columns, values, rows, other, tables, use);
    }

    public Equality withKeys(List<String> keys) {
        return with(new Columns(keys, columns.ignored, columns.renames, columns.names));
    }

    /** With what was said of one table alone: its keys replace the common ones, and its lists add to them */
    public Equality withTable(String name, Equality additions) {
        Map<String, Equality> all = new LinkedHashMap<>(tables);
        all.put(name, additions);
        return new Equality(columns, values, rows, text, Collections.unmodifiableMap(all), use);
    }

    /** All that holds for one table. */
    public Equality forTable(String name) {
        Equality additions = tables.get(name);
        return additions == null ? this : plus(additions);
    }

    Equality plus(Equality more) {
        return new Equality(
                new Columns(
                        (more.columns.keys.isEmpty() ? columns : more.columns).keys,
                        both(columns.ignored, more.columns.ignored),
                        both(columns.renames, more.columns.renames),
                        (more.columns.names.isEmpty() ? columns : more.columns).names),
                new Values(
                        both(values.relative, more.values.relative),
                        both(values.absolute, more.values.absolute),
                        both(values.sets, more.values.sets),
                        either(more.values.listSeparator, values.listSeparator),
                        both(values.nulls, more.values.nulls),
                        both(values.trimmed, more.values.trimmed),
                        both(values.types, more.values.types)),
                new Rows(rows.ordered || more.rows.ordered, rows.allowEmpty, either(more.rows.accepted, rows.accepted)),
                text.plus(more.text),
                tables,
                use);
    }

    /** For a check with more than two results, or whose types may be those of inputs. */
    public Equality shared() {
        return new Equality(columns, values, rows, text, tables, Use.SHARED);
    }

    public Equality allowingEmpty() {
        return new Equality(columns, values, new Rows(rows.ordered, true, rows.accepted), text, tables, use);
    }

    /** For the same two sides on another input, where both results may be empty. */
    public Equality forSearch() {
        return new Equality(columns, values, new Rows(rows.ordered, true, rows.accepted), text, tables, Use.SEARCH);
    }

    /** For two results of a side that was compared with no other. Otherwise see {@link Match#forLeftRerun}. */
    public Equality forRerun() {
        Map<String, Equality> own = new LinkedHashMap<>();
        tables.forEach((name, additions) -> own.put(name, additions.forRerun()));
        return new Equality(
                new Columns(columns.keys, columns.ignored, Map.of(), columns.names),
                values,
                new Rows(rows.ordered, true, null),
                new Text(text.options, text.header == Header.BOTH ? Header.BOTH : Header.NONE),
                Collections.unmodifiableMap(own),
                Use.RERUN);
    }

    /** Without what names a column, which depends on the side. */
    Equality withoutColumns() {
        Values general = new Values(
                values.relative.stream()
                        .filter(tolerance -> tolerance.column == null)
                        .toList(),
                values.absolute.stream()
                        .filter(tolerance -> tolerance.column == null)
                        .toList(),
                List.of(),
                values.listSeparator,
                values.nulls,
                List.of(),
                Map.of());
        return new Equality(DEFAULT.columns, general, rows, new Text(text.options, Header.NONE), Map.of(), use);
    }

    public List<Path> acceptedFiles() {
        return Stream.concat(Stream.of(this), tables.values().stream())
                .flatMap(equality -> Stream.ofNullable(equality.rows.accepted))
                .toList();
    }

    /** The columns that are named outside {@link #tables}. */
    public Stream<String> namedColumns() {
        return Stream.of(
                        columns.keys.stream(),
                        columns.ignored.stream(),
                        values.sets.stream(),
                        values.trimmed.stream(),
                        values.types.keySet().stream().filter(column -> column.matches("\\d+")),
                        Stream.concat(values.relative.stream(), values.absolute.stream())
                                .flatMap(tolerance -> Stream.ofNullable(tolerance.column)))
                .flatMap(names -> names);
    }

    /** Whether it matters where in an output a row stands. */
    public boolean dependsOnOrder() {
        return rows.ordered || text.header != Header.NONE;
    }

    private static <T> @Nullable T either(@Nullable T first, @Nullable T otherwise) {
        return first != null ? first : otherwise;
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static <T> Map<String, T> both(Map<String, T> first, Map<String, T> second) {
        Map<String, T> both = new LinkedHashMap<>(first);
        both.putAll(second);
        return Collections.unmodifiableMap(both);
    }
}
