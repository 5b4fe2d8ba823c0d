package compare.side;

import compare.common.workload.Column;
import compare.common.workload.Computation;
import compare.host.Workspace;
import compare.host.database.Database;
import compare.match.Output;
import compare.match.Table;
import compare.match.computed.Comparer;
import compare.match.computed.Fingerprint;
import compare.model.Difference;
import compare.model.KeyProfile;
import compare.side.cluster.Cluster;
import compare.side.cluster.ClusterInput;
import compare.table.UserClasses;
import compare.table.UserPath;
import compare.workload.reference.KeyCensus;
import compare.workload.reference.Reference;
import compare.workload.reference.ResultColumns;
import compare.workload.stage.StagedInput;
import compare.workload.stage.Staging;
import compare.workload.stage.StagingRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A workload's input, read once for the built-in jobs and the reference, and what the database knows of it. */
public final class Staged implements AutoCloseable {
    private final Workspace workspace;
    private final Database database;
    private final Path folder;
    private final ClusterInput input;
    private boolean hasReference;
    private @Nullable KeyProfile census;
    private @Nullable Output reference;
    private @Nullable Fingerprint fingerprint;

    /** @param cluster where the built-in jobs read the input, unless that is this machine */
    Staged(Workspace workspace, StagingRequest request, @Nullable Cluster cluster, boolean splitsChosen) {
        this.workspace = workspace;
        workspace.progress("Reading the input");
        database = workspace.database();
        folder = workspace.folder("staged");
        try {
            if (cluster == null) {
                StagedInput staged = Staging.stage(database, request, folder);
                input = new ClusterInput(staged, staged.computation(), true);
            } else {
                input = ClusterInput.stage(cluster, database, request, splitsChosen, folder);
            }
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    public Database database() {
        return database;
    }

    public StagedInput input() {
        return input.staged();
    }

    /** What the engines read: on the cluster, if there is one. */
    public Computation read() {
        return input.onCluster();
    }

    /** False for input that is too large to come to this machine, where the reference runs. */
    public boolean isComplete() {
        return input.complete();
    }

    public ResultColumns columns() {
        return new ResultColumns(input());
    }

    /** A place for a result, which goes when this is closed. */
    Path resultFolder(String name) {
        return folder.resolve("result-" + name);
    }

    void computeReference() {
        if (!hasReference) {
            Reference.compute(database, input().computation());
            hasReference = true;
        }
    }

    public Optional<KeyProfile> census() {
        if (census == null) {
            census = KeyCensus.take(database, input().computation()).orElse(null);
        }
        return Optional.ofNullable(census);
    }

    /** Compares a built-in job's result with the reference's. Their rows are paired only if their fingerprints differ. */
    public Difference againstReference(Table result, @Nullable Path differingRows) {
        Table right = new Table(Reference.TITLE, Reference.TABLE);
        List<String> names =
                input().computation().resultColumns().stream().map(Column::name).toList();
        if (fingerprint == null) {
            fingerprint = Fingerprint.of(database, right, names);
        }
        ResultColumns columns = columns();
        return Fingerprint.of(database, result, names).equals(fingerprint)
                ? Comparer.identical(
                        result.source(), right.source(), fingerprint.rows(), columns.keys(), columns.values())
                : Comparer.compare(database, result, right, columns.keys(), columns.values(), differingRows);
    }

    /** The reference's rows as a user's job would write them. The file outlasts this. */
    public Output reference() {
        if (reference == null) {
            UserPath file = new UserPath(workspace.folder("reference"), "reference.parquet");
            columns().writeParquet(database, file.path());
            reference = new Output(Reference.TITLE, file, UserClasses.NONE, true);
        }
        return reference;
    }

    @Override
    public void close() {
        database.close();
        FileUtils.deleteQuietly(folder.toFile());
    }
}
