package compare.match;

import compare.common.CompareException;
import compare.host.Workspace;
import compare.match.baseline.Kept;
import compare.match.column.Layout;
import compare.model.text.Spelling;
import compare.model.text.Visible;
import compare.table.Table;
import compare.table.Tables;
import compare.table.options.OutputOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Opens two results, pairs their tables by name, and refuses the options that would have no effect on them. */
public final class Results {
    /** What may as well be meant for an input, or for another pair of sides. */
    private static final Set<String> SHAREABLE = Set.of("--type", "--rename", "--columns");

    private Results() {}

    /** Those that the user named come first, and the rest in the order in which they were written. */
    public static List<TablePair> paired(Workspace workspace, Output left, Output right, Equality equality) {
        Map<String, Table> lefts = open(workspace, left, right, equality);
        Map<String, Table> rights = left.equals(right) ? lefts : open(workspace, right, left, equality);
        List<TablePair> pairs = new ArrayList<>();
        for (String name : names(lefts, rights, equality)) {
            pairs.add(TablePair.of(
                    name,
                    new TablePair.Side(left, lefts.getOrDefault(name, Tables.empty())),
                    new TablePair.Side(right, rights.getOrDefault(name, Tables.empty())),
                    equality.forTable(name)));
        }
        if (equality.use() == Equality.Use.PLAIN || equality.use() == Equality.Use.SHARED) {
            requireTables(pairs, equality);
            requireColumns(pairs, equality);
        }
        if (equality.use() == Equality.Use.PLAIN) {
            requireText(pairs, equality);
            pairs.stream()
                    .filter(pair -> equality.tables().containsKey(pair.name()))
                    .forEach(
                            pair -> requireText(List.of(pair), equality.tables().getOrDefault(pair.name(), equality)));
            if (equality.text().options().pool()
                    && Stream.of(left, right)
                            .allMatch(output -> output.path().path().toFile().isFile())) {
                throw new CompareException("--pool would have no effect, since each output is one file.");
            }
        }
        return pairs;
    }

    private static Map<String, Table> open(Workspace workspace, Output output, Output other, Equality equality) {
        if (Kept.isOne(output.path().path())) {
            return Kept.read(output.path().path());
        }
        Set<String> theirs = Kept.isOne(other.path().path())
                ? Kept.read(other.path().path()).keySet()
                : Tables.possibleNames(other.path());
        Function<OutputOptions, Map<String, Table>> reader =
                options -> Tables.of(workspace, output.path(), output.classes(), options, theirs);
        Map<OutputOptions, Map<String, Table>> readings = new HashMap<>();
        readings.put(equality.text().options(), reader.apply(equality.text().options()));
        Map<String, Table> tables =
                new HashMap<>(readings.getOrDefault(equality.text().options(), Map.of()));
        tables.replaceAll((name, table) -> readings.computeIfAbsent(
                        equality.forTable(name).text().options(), reader)
                .getOrDefault(name, table));
        return tables;
    }

    private static List<String> names(Map<String, Table> lefts, Map<String, Table> rights, Equality equality) {
        Set<String> names = new TreeSet<>(lefts.keySet());
        names.addAll(rights.keySet());
        // A job with MultipleOutputs leaves empty part files beside them.
        if (names.size() > 1
                && Stream.of(lefts, rights)
                        .allMatch(tables -> tables.getOrDefault("", Tables.empty())
                                        .columns()
                                        .width()
                                == 0)) {
            names.remove("");
        }
        List<String> named = List.copyOf(equality.tables().keySet());
        Map<String, Long> written = names.stream()
                .collect(Collectors.toMap(name -> name, name -> finished(lefts.getOrDefault(name, Tables.empty()))));
        return names.stream()
                .sorted(Comparator.<String>comparingInt(
                                name -> named.contains(name) ? named.indexOf(name) : named.size())
                        .thenComparing(written::get))
                .toList();
    }

    /** When its last file was written. A table that only the right has comes last. */
    private static long finished(Table table) {
        return table.files().stream()
                .mapToLong(file -> file.toFile().lastModified())
                .max()
                .orElse(Long.MAX_VALUE);
    }

    private static void requireTables(List<TablePair> pairs, Equality equality) {
        List<String> names = pairs.stream()
                .map(TablePair::name)
                .filter(name -> !name.isEmpty())
                .toList();
        for (String name : equality.tables().keySet()) {
            if (!names.contains(name) && pairs.stream().anyMatch(TablePair::isFilled)) {
                throw new CompareException(
                        "Options are given for the table " + Visible.quoted(name) + ", which neither output has. "
                                + (names.isEmpty()
                                        ? "Each is one table without a name."
                                        : "They have " + Visible.text(String.join(", ", names)) + "."
                                                + Spelling.suggestion(name, names)));
            }
        }
    }

    /** A common option must have an effect on some table, and a table's own on that one. */
    private static void requireColumns(List<TablePair> pairs, Equality equality) {
        Map<String, String> everywhere = null;
        for (TablePair pair : pairs) {
            Map<String, String> idle =
                    new LinkedHashMap<>(pair.isFilled() ? pair.layout().idle() : Map.of());
            if (equality.tables().containsKey(pair.name())) {
                Map<String, String> own = new LinkedHashMap<>(idle);
                Layout layout = pair.layout();
                own.keySet()
                        .removeAll(new Layout(layout.sample(true), layout.sample(false), equality)
                                .idle()
                                .keySet());
                refuse(own, equality, "In the table " + Visible.quoted(pair.name()) + ", ");
            }
            if (everywhere == null) {
                everywhere = idle;
            }
            everywhere.keySet().retainAll(idle.keySet());
        }
        refuse(everywhere == null ? Map.of() : everywhere, equality, "");
    }

    private static void refuse(Map<String, String> idle, Equality equality, String place) {
        idle.forEach((option, reason) -> {
            if (equality.use() == Equality.Use.PLAIN || !SHAREABLE.contains(option.split(" ", 2)[0])) {
                throw new CompareException(place + option + reason);
            }
        });
    }

    private static void requireText(List<TablePair> pairs, Equality equality) {
        Tables.requireEffect(
                equality.text().options(),
                pairs.stream()
                        .flatMap(pair ->
                                Stream.of(pair.left().table(), pair.right().table()))
                        .toList());
        Equality.Header header = equality.text().header();
        boolean taken = pairs.stream()
                .anyMatch(pair -> !pair.isFilled()
                        || (header.covers(true) && pair.read().left().hasHeader())
                        || (header.covers(false) && pair.read().right().hasHeader()));
        if (header != Equality.Header.NONE && !taken) {
            throw new CompareException(
                    "--output-header " + header.label() + " would have no effect, since only text has a header line.");
        }
    }
}
