package compare.stage;

import compare.common.CompareException;
import compare.common.workload.Computation;
import compare.common.workload.StagedTable;
import compare.common.workload.Workload;
import compare.database.Database;
import compare.database.Sql;
import compare.generate.Generator;
import compare.generate.GeneratorOptions;
import compare.input.FileFormat;
import compare.input.ReadOptions;
import compare.input.UserPath;
import compare.model.InputSummary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads and checks input once, and writes it as the typed Parquet that both engines and the reference read. */
public final class Staging {
    private Staging() {}

    public static StagedInput stage(Database database, StagingRequest request, Path folder) {
        request.check();
        try (Scratch scratch = new Scratch(folder)) {
            List<Selection> tables = request.input() == null
                    ? generated(request.workload(), request.generating())
                    : opened(database, request, request.input(), scratch);
            Selection.requireTypedColumns(tables, request.reading());
            try (LoadedTable left = tables.get(0).load(database, "left_input", request.reading())) {
                return request.joins()
                        ? stageJoin(request, tables, left, folder)
                        : stageAlone(request, tables.get(0), left, folder);
            }
        }
    }

    /** Writes every column under its own name, for a user's query. */
    public static InputSummary stageWhole(Database database, UserPath input, ReadOptions options, Path folder) {
        try (Scratch scratch = new Scratch(folder)) {
            Selection all = Selection.withAllValues(
                    FileFormat.table(database, input, options, List.of(), scratch.folder()), List.of());
            Selection.requireTypedColumns(List.of(all), options);
            try (LoadedTable table = all.load(database, "whole_input", options)) {
                Typing typing = new Typing(options);
                List<String> selection = new ArrayList<>();
                List<InputSummary.ColumnSummary> summaries = new ArrayList<>();
                for (int index : all.values()) {
                    LoadedColumn column = table.column(index);
                    boolean stored = column.asked().isEmpty()
                            && !all.source().description().untyped();
                    TypedColumn typed = stored ? column.asText() : typing.inferred(column);
                    selection.add((stored ? column.sql() : typed.sql()) + " AS " + Sql.identifier(column.name()));
                    summaries.add(
                            stored && !column.isText()
                                    ? new InputSummary.ColumnSummary(
                                            column.name(), column.type().toLowerCase(Locale.ROOT), column.nulls())
                                    : typed.summary());
                }
                table.write(selection, 0, table.rows(), folder.resolve("part-00000.parquet"));
                return table.summary(summaries);
            }
        }
    }

    /** Writes a workload's generated tables as CSV without a header, or its text, and returns the files. */
    public static List<Path> exportGenerated(
            Database database, Workload workload, GeneratorOptions options, Path folder) {
        List<Path> files = new ArrayList<>();
        for (Selection generated : generated(workload, options)) {
            Path file = Scratch.created(folder)
                    .resolve(
                            workload == Workload.WORDCOUNT ? "input.txt" : files.isEmpty() ? "input.csv" : "right.csv");
            try (LoadedTable table = generated.load(database, "generated_input", new ReadOptions())) {
                database.execute(
                        "COPY " + table.sql() + " TO " + Sql.literal(file.toString()) + " (FORMAT csv, HEADER false)");
            }
            files.add(file);
        }
        return List.copyOf(files);
    }

    private static List<Selection> generated(Workload workload, GeneratorOptions options) {
        return Generator.tables(workload, options).stream()
                .map(source -> Selection.generated(source, workload))
                .toList();
    }

    private static List<Selection> opened(Database database, StagingRequest request, UserPath input, Scratch scratch) {
        ReadOptions options = request.reading();
        List<String> wanted = Stream.concat(request.keys().stream(), Stream.ofNullable(request.value()))
                .toList();
        boolean text = request.workload() == Workload.WORDCOUNT && wanted.isEmpty();
        Selection left = Selection.left(
                text
                        ? FileFormat.lines(input, options, scratch.folder())
                        : FileFormat.table(database, input, options, wanted, scratch.folder()),
                request);
        if (request.right() == null) {
            return List.of(left);
        }
        List<String> rightKeys = request.rightKeys().isEmpty() ? request.keys() : request.rightKeys();
        return List.of(
                left,
                Selection.right(
                        FileFormat.table(database, request.right(), options, rightKeys, scratch.folder()), request));
    }

    private static StagedInput stageAlone(
            StagingRequest request, Selection selection, LoadedTable loaded, Path folder) {
        Typing typing = new Typing(request.reading());
        TypedTable table = withValues(
                request,
                selection,
                loaded,
                selection.keys().stream().map(loaded::column).map(typing::key).toList());
        StagedTable staged = table.write(Scratch.created(folder.resolve("left")), request.splits(), request.salted());
        return new StagedInput(
                new Computation(request.workload(), staged, null, request.joinType()),
                table.names(),
                null,
                request.input() == null ? List.of() : List.of(table.summary()));
    }

    private static StagedInput stageJoin(
            StagingRequest request, List<Selection> tables, LoadedTable loadedLeft, Path folder) {
        Typing typing = new Typing(request.reading());
        Selection first = tables.get(0);
        Selection second = tables.get(1);
        try (LoadedTable loadedRight = second.load(loadedLeft.database(), "right_input", request.reading())) {
            List<KeyPair> keys = IntStream.range(0, first.keys().size())
                    .mapToObj(key -> KeyPair.of(
                            typing,
                            loadedLeft.column(first.keys().get(key)),
                            loadedRight.column(second.keys().get(key))))
                    .toList();
            TypedTable left = withValues(
                    request, first, loadedLeft, keys.stream().map(KeyPair::left).toList());
            TypedTable right = new TypedTable(
                    loadedRight,
                    keys.stream().map(KeyPair::right).toList(),
                    second.values().stream()
                            .map(loadedRight::column)
                            .map(typing::payload)
                            .toList());
            boolean generated = request.input() == null;
            Computation computation = new Computation(
                    request.workload(),
                    left.write(Scratch.created(folder.resolve("left")), request.splits(), request.salted()),
                    right.write(
                            Scratch.created(folder.resolve("right")),
                            generated && request.workload() == Workload.VISITS ? 1 : request.splits(),
                            false),
                    request.joinType());
            return new StagedInput(
                    computation,
                    left.names(),
                    right.names(),
                    generated ? List.of() : List.of(left.summary(), right.summary()));
        }
    }

    private static TypedTable withValues(
            StagingRequest request, Selection selection, LoadedTable table, List<TypedColumn> keys) {
        Typing typing = new Typing(request.reading());
        if ((request.workload() == Workload.FILTER || request.workload() == Workload.REUSE)
                && !request.reading().types().isEmpty()) {
            throw new CompareException(
                    "'" + request.workload().label() + "' works on 64-bit integers, so --type does not apply.");
        }
        Function<LoadedColumn, TypedColumn> role = switch (request.workload()) {
            case AVERAGE, VISITS -> column -> typing.summand(column, keys);
            case DISTINCT -> typing::key;
            case WORDCOUNT -> LoadedColumn::asLines;
            case SKEWCOUNT, COUNT, JOIN, FILTER, REUSE -> typing::payload;
        };
        return new TypedTable(
                table,
                keys,
                selection.values().stream().map(table::column).map(role).toList());
    }
}
