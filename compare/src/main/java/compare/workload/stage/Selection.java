package compare.workload.stage;

import compare.common.CompareException;
import compare.common.workload.Workload;
import compare.host.database.Database;
import compare.table.Source;
import compare.table.options.ReadOptions;
import compare.table.options.ReadType;
import compare.workload.Lesson;
import compare.workload.Needs;
import compare.workload.generate.Generator;
import compare.workload.generate.GeneratorOptions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The columns of a source that a workload uses as keys and as values, by index. */
record Selection(Source source, List<Integer> keys, List<Integer> values) {
    /** The user's first table. */
    static Selection left(Source source, StagingRequest request) {
        Header header = new Header(source);
        String value = request.value();
        if (request.needs().readsLines()) {
            return new Selection(source, List.of(), List.of(value == null ? 0 : header.require("--value", value)));
        }
        if (request.keys().isEmpty() || (request.needs().takesValue() && value == null)) {
            throw new CompareException("'%s' needs %s COLUMN. %s"
                    .formatted(
                            request.workload().label(),
                            request.keys().isEmpty() ? "--key" : "--value",
                            header.listing()));
        }
        List<Integer> keys = keys(header, "--key", request.keys());
        if (request.needs().value() == Needs.Value.THE_REST) {
            return withAllValues(source, keys);
        }
        return new Selection(source, keys, value == null ? List.of() : List.of(header.require("--value", value)));
    }

    /** The user's second table. */
    static Selection right(Source source, StagingRequest request) {
        Header header = new Header(source);
        return withAllValues(
                source,
                request.rightKeys().isEmpty()
                        ? keys(header, "Without --right-key, --key", request.keys())
                        : keys(header, "--right-key", request.rightKeys()));
    }

    static List<Selection> generated(Workload workload, GeneratorOptions options) {
        Lesson lesson = Lesson.of(workload);
        List<Integer> keys = lesson.needs().key() == Needs.Key.NONE ? List.of() : List.of(0);
        return lesson.generate(new Generator(options)).stream()
                .map(source -> withAllValues(source, keys))
                .toList();
    }

    static Selection withAllValues(Source source, List<Integer> keys) {
        return new Selection(
                source,
                keys,
                new Header(source)
                        .all().stream().filter(index -> !keys.contains(index)).toList());
    }

    private static List<Integer> keys(Header header, String option, List<String> names) {
        List<Integer> keys =
                names.stream().map(name -> header.require(option, name)).toList();
        if (Set.copyOf(keys).size() < keys.size()) {
            throw new CompareException(option + " names a column twice: " + String.join(",", names) + ".");
        }
        return keys;
    }

    /** Refuses a {@code --type} whose column is in none of the tables. */
    static void requireTypedColumns(List<Selection> tables, ReadOptions options) {
        List<Header> headers =
                tables.stream().map(table -> new Header(table.source())).toList();
        for (String name : options.types().keySet()) {
            if (headers.stream().allMatch(header -> header.find(name).isEmpty())) {
                headers.get(0).require("--type", name);
            }
        }
    }

    LoadedTable load(Database database, String table, ReadOptions options) {
        Header header = new Header(source);
        Map<Integer, ReadType> types = new HashMap<>();
        options.types().forEach((name, kind) -> header.find(name).ifPresent(index -> types.put(index, kind)));
        return new LoadedTable(
                database,
                table,
                source,
                Stream.concat(keys.stream(), values.stream()).distinct().toList(),
                types);
    }
}
