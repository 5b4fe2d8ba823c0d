package compare.mapreduce.cluster;

import static java.util.Objects.requireNonNullElse;

import compare.common.cluster.ClusterService.Opening;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * The only place on the cluster where a run writes.
 *
 * @param newParents the folders above it that had to be created with it, innermost first
 */
record ScratchFolder(FileSystem files, Path path, List<Path> newParents) {
    static ScratchFolder create(Configuration configuration, Opening opening) {
        String place = requireNonNullElse(opening.parent(), "your home folder") + " on "
                + FileSystem.getDefaultUri(configuration);
        return Patience.ask(place + " for a scratch folder (--cluster-folder names another place)", () -> {
            Path path = new Path(parent(configuration, opening), opening.name());
            FileSystem files = path.getFileSystem(configuration);
            path = files.makeQualified(path);
            List<Path> newParents = new ArrayList<>();
            for (Path parent = path.getParent(); parent != null && !files.exists(parent); parent = parent.getParent()) {
                newParents.add(parent);
            }
            if (!files.mkdirs(path, new FsPermission("700"))) {
                throw new IOException("cannot create " + path);
            }
            return new ScratchFolder(files, path, newParents);
        });
    }

    private static Path parent(Configuration configuration, Opening opening) throws IOException {
        if (opening.parent() != null) {
            return new Path(opening.parent());
        }
        FileSystem files = FileSystem.get(configuration);
        return files instanceof LocalFileSystem ? new Path(opening.localParent()) : files.getHomeDirectory();
    }

    void remove() {
        Patience.ask(path.toString(), () -> files.delete(path, true));
        try {
            for (Path parent : newParents) {
                files.delete(parent, false);
            }
        } catch (IOException inUse) {
            // Something else has been written there since.
        }
    }
}
