package compare.workload.stage;

import compare.common.CompareException;
import compare.common.workload.Computation;
import compare.common.workload.StagedTable;
import compare.host.database.Database;
import compare.table.Source;
import compare.table.UserPath;
import compare.table.load.Sources;
import compare.table.options.ReadOptions;
import compare.workload.Lesson;
import compare.workload.Needs;
import compare.workload.ResultColumn;
import compare.workload.stage.typing.KeyPair;
import compare.workload.stage.typing.Typing;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stages the one or two tables of a built-in workload. */
final class WorkloadStaging {
    private final Database database;
    private final StagingRequest request;
    private final StagingFolder folder;
    private final ReadOptions options;
    private final Typing typing;
    private final Roles roles;

    WorkloadStaging(Database database, StagingRequest request, StagingFolder folder) {
        this.database = database;
        this.request = request;
        this.folder = folder;
        this.options = request.reading();
        this.typing = new Typing(options);
        this.roles = new Roles(request.needs(), typing);
    }

    StagedInput stage() {
        UserPath input = request.input();
        List<Selection> tables =
                input == null ? Selection.generated(request.workload(), request.generating()) : open(input);
        Selection.requireTypedColumns(tables, options);
        Selection first = tables.get(0);
        try (LoadedTable left = first.load(database, "left_input", options)) {
            if (tables.size() == 1) {
                return write(roles.table(first, left), null);
            }
            Selection second = tables.get(1);
            try (LoadedTable right = second.load(database, "right_input", options)) {
                List<KeyPair> keys = IntStream.range(0, first.keys().size())
                        .mapToObj(key -> KeyPair.of(
                                typing,
                                left.column(first.keys().get(key)),
                                right.column(second.keys().get(key))))
                        .toList();
                return write(
                        roles.withKeys(
                                first, left, keys.stream().map(KeyPair::left).toList()),
                        new TypedTable(
                                right,
                                keys.stream().map(KeyPair::right).toList(),
                                second.values().stream()
                                        .map(right::column)
                                        .map(typing::payload)
                                        .toList()));
            }
        }
    }

    private List<Selection> open(UserPath input) {
        List<String> wanted = Stream.concat(request.keys().stream(), Stream.ofNullable(request.value()))
                .toList();
        Source source = request.needs().readsLines() && wanted.isEmpty()
                ? Sources.lines(input, options, folder.copies("left"))
                : Sources.table(database, input, options, wanted, folder.copies("left"));
        Selection left = Selection.left(source, request);
        UserPath right = request.right();
        if (right == null) {
            return List.of(left);
        }
        List<String> rightKeys = request.rightKeys().isEmpty() ? request.keys() : request.rightKeys();
        return List.of(
                left,
                Selection.right(Sources.table(database, right, options, rightKeys, folder.copies("right")), request));
    }

    private StagedInput write(TypedTable left, @Nullable TypedTable right) {
        List<TypedTable> tables = right == null ? List.of(left) : List.of(left, right);
        if (options.dateFormat().isPresent() && tables.stream().noneMatch(TypedTable::hasDates)) {
            throw new CompareException("--date-format " + options.dateFormat().get()
                    + " fits no key. Add --type COL=date to see the first value that it does not fit.");
        }
        boolean generated = request.input() == null;
        int rightSplits = generated && request.needs().right() == Needs.Right.LOOKUP ? 1 : request.splits();
        StagedTable stagedLeft = left.write(folder.folder("left"), request.splits(), request.salted());
        StagedTable stagedRight = right == null ? null : right.write(folder.folder("right"), rightSplits, false);
        Computation computation = new Computation(
                request.workload(),
                stagedLeft,
                stagedRight,
                request.joinType(),
                request.parameter(),
                Lesson.of(request.workload()).result(stagedLeft, stagedRight).stream()
                        .map(ResultColumn::column)
                        .toList());
        return new StagedInput(
                computation,
                left.names(),
                right == null ? null : right.names(),
                generated ? List.of() : tables.stream().map(TypedTable::summary).toList());
    }
}
