package compare.check;

import static java.util.stream.Collectors.joining;

import compare.common.CompareException;
import compare.host.Problems;
import compare.host.database.Sql;
import compare.match.Digest;
import compare.match.Equality;
import compare.match.Match;
import compare.match.Matcher;
import compare.match.Output;
import compare.match.Table;
import compare.match.computed.Comparer;
import compare.match.computed.Field;
import compare.model.Difference;
import compare.side.Bench;
import compare.side.Result;
import compare.side.Rows;
import compare.side.Staged;
import compare.side.cluster.Cluster;
import compare.side.cluster.Remainder;
import compare.side.cluster.RemoteOutputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Brings two results together wherever their rows are: in files, in the database or on a cluster. */
record Matching(Bench bench) {
    // Without the reference nothing knows the sum of the magnitudes, by which it scales its own tolerance.
    private static final double UNREFERENCED_TOLERANCE = 1e-9;

    Match match(Result.Produced left, Result.Produced right, Equality equality, @Nullable Path differingRows) {
        if (left.rows() instanceof Rows.Computed computed) {
            Staged staged = computed.staged();
            return right.rows() instanceof Rows.Computed other
                    ? Match.of(onCluster(left, computed, right, other, differingRows), equality, () -> null)
                    : Match.of(
                            againstReference(left, computed, differingRows),
                            equality,
                            () -> Digest.of(staged.database(), staged.columns().stable()));
        }
        return match(output(left), output(right), keyed(equality, right), differingRows);
    }

    Match match(Output left, Output right, Equality equality, @Nullable Path differingRows) {
        return bench.cluster()
                .map(cluster ->
                        new RemoteOutputs(bench.workspace(), cluster).match(left, right, equality, differingRows))
                .orElseGet(() -> Matcher.match(bench.workspace(), left, right, equality, differingRows));
    }

    /** The result as files. A built-in job's are those of the reference, which it has been checked against. */
    static Output output(Result.Produced result) {
        if (result.rows() instanceof Rows.Written written) {
            return written.output();
        }
        return result.rows() instanceof Rows.Right right
                ? right.staged().reference()
                : ((Rows.Computed) result.rows()).staged().reference();
    }

    /** A job writes a workload's key columns first. */
    static Equality keyed(Equality equality, Result.Produced other) {
        if (!(other.rows() instanceof Rows.Right right)) {
            return equality;
        }
        int keys = right.staged().columns().writtenKeys().size();
        return equality.withKeys(
                IntStream.rangeClosed(1, keys).mapToObj(Integer::toString).toList());
    }

    private Difference againstReference(Result.Produced result, Rows.Computed rows, @Nullable Path differingRows) {
        Path folder = rows.onCluster()
                ? bench.cluster().orElseThrow().files(rows.folder()).copy().path()
                : Path.of(rows.folder());
        return rows.staged().againstReference(table(result, rows.staged(), folder), differingRows);
    }

    private Difference onCluster(
            Result.Produced left,
            Rows.Computed leftRows,
            Result.Produced right,
            Rows.Computed rightRows,
            @Nullable Path differingRows) {
        Cluster cluster = bench.cluster().orElseThrow();
        Staged staged = leftRows.staged();
        Remainder rest = Remainder.of(cluster, cluster.files(leftRows.folder()), cluster.files(rightRows.folder()));
        List<Field> values = staged.columns().values().stream()
                .map(value -> value.toleranceColumn() == null
                        ? value
                        : new Field(value.column(), value.title(), null, UNREFERENCED_TOLERANCE))
                .toList();
        return rest.whole(Comparer.compare(
                staged.database(),
                table(left, staged, rest.left().path()),
                table(right, staged, rest.right().path()),
                staged.columns().keys(),
                values,
                differingRows));
    }

    private static Table table(Result.Produced result, Staged staged, Path folder) {
        String title = result.side().title();
        try (Stream<Path> all = Files.walk(folder)) {
            List<Path> files = all.filter(file -> file.toString().endsWith(".parquet"))
                    .sorted()
                    .toList();
            String none = staged.input().computation().resultColumns().stream()
                    .map(column -> "NULL::" + column.type().sql() + " AS " + column.name())
                    .collect(joining(", ", "(SELECT ", " LIMIT 0)"));
            return new Table(title, files.isEmpty() ? none : Sql.parquet(files));
        } catch (IOException e) {
            throw new CompareException(title + " left no result: " + Problems.describe(e), e);
        }
    }
}
