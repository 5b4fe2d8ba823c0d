package compare.mapreduce.local;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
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
    public File pathToFile(Path path) {
        return Shadow.forReading(getUri(), super.pathToFile(path));
    }

    private Path writable(Path path) {
        return new Path(
                null, null, Shadow.forWriting(getUri(), super.pathToFile(path)).getPath());
    }

    @Override
    protected OutputStream createOutputStreamWithMode(Path path, boolean append, @Nullable FsPermission permission)
            throws IOException {
        return super.createOutputStreamWithMode(withParent(path), append, permission);
    }

    @Override
    public boolean mkdirs(Path path) throws IOException {
        return super.mkdirs(writable(path));
    }

    @Override
    public boolean mkdirs(Path path, FsPermission permission) throws IOException {
        return super.mkdirs(writable(path), permission);
    }

    @Override
    public boolean delete(Path path, boolean recursive) throws IOException {
        return super.delete(writable(path), recursive);
    }

    @Override
    public boolean rename(Path from, Path to) throws IOException {
        return super.rename(writable(from), withParent(to));
    }

    @Override
    public boolean truncate(Path path, long length) throws IOException {
        return super.truncate(writable(path), length);
    }

    @Override
    public void setTimes(Path path, long modified, long accessed) throws IOException {
        super.setTimes(writable(path), modified, accessed);
    }

    @Override
    public void setOwner(Path path, String user, String group) throws IOException {
        super.setOwner(writable(path), user, group);
    }

    /** A parent that exists on the real disk may not exist in the shadow yet. */
    private Path withParent(Path path) throws IOException {
        Path parent = path.getParent();
        if (parent != null && exists(parent)) {
            mkdirs(parent);
        }
        return writable(path);
    }

    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
        String bits = permission.getUserAction().SYMBOL
                + permission.getGroupAction().SYMBOL
                + permission.getOtherAction().SYMBOL;
        Files.setPosixFilePermissions(pathToFile(writable(path)).toPath(), PosixFilePermissions.fromString(bits));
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
