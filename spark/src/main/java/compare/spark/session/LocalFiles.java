package compare.spark.session;

import java.io.IOException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** Hadoop's local file system, without the {@code chmod} and {@code ls} processes that it starts for every file. */
public final class LocalFiles extends LocalFileSystem {
    /** The Hadoop setting that gives every file this many blocks, and so an RDD as many splits of it. */
    public static final String BLOCKS_PER_FILE = "compare.blocks.per.file";

    public LocalFiles() {
        super(new Raw());
    }

    private static final class Raw extends RawLocalFileSystem {
        @Override
        public void setPermission(Path path, FsPermission permission) {
            // Files keep the permissions that the user's umask gives them.
        }

        @Override
        public FileStatus getFileStatus(Path path) throws IOException {
            FileStatus file = super.getFileStatus(path);
            int blocks = getConf().getInt(BLOCKS_PER_FILE, 0);
            long blockSize = blocks == 0 ? file.getBlockSize() : file.getLen() / blocks + 1;
            return new FileStatus(
                    file.getLen(), file.isDirectory(), 1, blockSize, file.getModificationTime(), file.getPath());
        }
    }
}
