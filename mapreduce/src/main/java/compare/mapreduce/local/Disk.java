package compare.mapreduce.local;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.DelegateToFileSystem;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/**
 * The local disk under any scheme, so that it also stands in for a hard-coded HDFS. Without its native library Hadoop
 * would start {@code chmod} or {@code ls} for every file; this asks Java instead.
 */
public final class Disk extends RawLocalFileSystem {
    private static final URI FILE = URI.create("file:///");

    private @Nullable URI name;

    @Override
    public void initialize(URI uri, Configuration configuration) throws IOException {
        super.initialize(uri, configuration);
        if (!FILE.getScheme().equals(uri.getScheme())) {
            name = uri.resolve("/");
            setWorkingDirectory(new Path(
                    name.getScheme(),
                    name.getAuthority(),
                    getWorkingDirectory().toUri().getPath()));
        }
    }

    /** The superclass asks before this object has its name. */
    @Override
    public URI getUri() {
        return requireNonNullElse(name, FILE);
    }

    /** Every scheme leads to the same files. */
    @Override
    protected void checkPath(Path path) {}

    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
        String bits = permission.getUserAction().SYMBOL
                + permission.getGroupAction().SYMBOL
                + permission.getOtherAction().SYMBOL;
        Files.setPosixFilePermissions(pathToFile(path).toPath(), PosixFilePermissions.fromString(bits));
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        File file = pathToFile(path);
        if (!file.exists()) {
            throw new FileNotFoundException("File " + path + " does not exist");
        }
        PosixFileAttributes attributes = Files.readAttributes(file.toPath(), PosixFileAttributes.class);
        return new FileStatus(
                attributes.size(),
                attributes.isDirectory(),
                1,
                getDefaultBlockSize(path),
                attributes.lastModifiedTime().toMillis(),
                attributes.lastAccessTime().toMillis(),
                FsPermission.valueOf("-" + PosixFilePermissions.toString(attributes.permissions())),
                attributes.owner().getName(),
                attributes.group().getName(),
                makeQualified(new Path(null, null, path.toUri().getPath())));
    }

    @Override
    public FileStatus getFileLinkStatus(Path path) throws IOException {
        return getFileStatus(path);
    }

    /** Hadoop's own order is the disk's, which would number the map tasks differently from run to run. */
    @Override
    public FileStatus[] listStatus(Path path) throws IOException {
        if (!pathToFile(path).isDirectory()) {
            return new FileStatus[] {getFileStatus(path)};
        }
        FileStatus[] entries = super.listStatus(path);
        Arrays.sort(entries);
        return entries;
    }

    /** The same disk for FileContext, through which the distributed cache works. */
    static final class ForFileContext extends DelegateToFileSystem {
        ForFileContext(URI uri, Configuration configuration) throws IOException, URISyntaxException {
            super(uri, new Disk(), configuration, uri.getScheme(), uri.getAuthority() != null);
        }

        @Override
        public boolean isValidName(String path) {
            return true;
        }
    }
}
