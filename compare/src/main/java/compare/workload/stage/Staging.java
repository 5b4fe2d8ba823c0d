package compare.workload.stage;

import compare.common.workload.Workload;
import compare.host.database.Database;
import compare.host.database.Sql;
import compare.model.InputSummary;
import compare.table.UserPath;
import compare.table.load.Sources;
import compare.table.options.ReadOptions;
import compare.workload.Lesson;
import compare.workload.generate.GeneratorOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads and checks input once, and writes it as the typed Parquet that both engines and the reference read. */
public final class Staging {
    private Staging() {}

    public static StagedInput stage(Database database, StagingRequest request, Path folder) {
        request.check();
        try (StagingFolder target = new StagingFolder(folder)) {
            return new WorkloadStaging(database, request, target).stage();
        }
    }

    /** Writes every column under its own name, for a user's query. */
    public static InputSummary stageWhole(Database database, UserPath input, ReadOptions options, Path folder) {
        try (StagingFolder target = new StagingFolder(folder)) {
            Selection all =
                    Selection.withAllValues(Sources.view(database, input, options, target.copies("input")), List.of());
            Selection.requireTypedColumns(List.of(all), options);
            try (LoadedTable table = all.load(database, "whole_input", options)) {
                List<QueryColumn> columns = all.values().stream()
                        .map(index -> QueryColumn.of(table.column(index), options))
                        .toList();
                table.write(
                        columns.stream().map(QueryColumn::selection).toList(),
                        0,
                        table.rows(),
                        target.file("part-00000.parquet"));
                return table.summary(columns.stream().map(QueryColumn::summary).toList());
            }
        }
    }

    /** Writes a workload's generated tables as CSV without a header, or its text, and returns the files. */
    public static List<Path> exportGenerated(
            Database database, Workload workload, GeneratorOptions options, Path folder) {
        List<String> names =
                Lesson.of(workload).needs().readsLines() ? List.of("input.txt") : List.of("input.csv", "right.csv");
        List<Path> files = new ArrayList<>();
        try (StagingFolder target = new StagingFolder(folder)) {
            for (Selection generated : Selection.generated(workload, options)) {
                Path file = target.file(names.get(files.size()));
                try (LoadedTable table = generated.load(database, "generated_input", ReadOptions.DEFAULT)) {
                    database.execute("COPY " + table.sql() + " TO " + Sql.literal(file.toString())
                            + " (FORMAT csv, HEADER false)");
                }
                files.add(file);
            }
        }
        return List.copyOf(files);
    }
}
