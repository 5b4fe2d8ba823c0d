package compare.common.cluster;

import compare.common.workload.ColumnType;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the tool, which has no Hadoop of its own, needs done on a cluster. Locations are Hadoop file-system URIs. */
public interface ClusterService {
    /**
     * Checks that the cluster answers, and creates the scratch folder.
     *
     * @return the folder's URI
     */
    String open(Opening opening);

    /** Every file of a file, a folder or a glob. */
    List<StoredFile> list(String location);

    /** Copies a local file, or a folder and all below it. */
    void upload(String local, String location);

    void download(String location, String local);

    /** Reads the files' footers; nothing unless all of them are Parquet. The list has at most one entry. */
    List<StoredTable> describeParquet(List<String> files);

    /** Kills the YARN applications with this tag that do not end by themselves within a moment. */
    void endApplications(String tag);

    /**
     * What a run asks of its cluster.
     *
     * @param parent where the scratch folder goes; null for the user's home on the default file system
     * @param localParent takes the place of that home where the default file system is this machine's
     * @param name the scratch folder's
     * @param tags those of the run's YARN applications; none if it does not use YARN
     */
    record Opening(
            @Nullable String parent, String localParent, String name, List<String> tags, Map<String, String> settings)
            implements Serializable {}

    /** A file, by its URI and by that URI's path. */
    record StoredFile(String location, String path, long bytes) implements Serializable {}

    /** Parquet files as one table, with the columns of the first in order. */
    record StoredTable(List<StoredColumn> columns, long rows) implements Serializable {}

    /** The type is null where an engine cannot take the column as it is stored in every file. */
    record StoredColumn(String name, @Nullable ColumnType type) implements Serializable {}
}
