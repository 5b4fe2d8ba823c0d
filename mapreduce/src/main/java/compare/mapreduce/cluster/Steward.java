package compare.mapreduce.cluster;

import static java.util.Objects.requireNonNullElse;

import compare.common.cluster.ClusterService;
import compare.common.worker.WorkerLoop;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * The JVM that looks after one run's files and applications on a cluster. It tidies up when its pipe closes, and so
 * also after a tool that was killed.
 */
public final class Steward implements ClusterService, Closeable {
    private final Configuration configuration = new YarnConfiguration();
    private volatile @Nullable ScratchFolder scratch;
    private volatile @Nullable Applications applications;
    private volatile List<String> tags = List.of();
    private volatile boolean closing;

    public static void main(String[] arguments) {
        WorkerLoop.serve(Steward::new);
    }

    @Override
    public String open(Opening opening) {
        opening.settings().forEach(configuration::set);
        Patience.limitRetries(configuration);
        if (!opening.tags().isEmpty()) {
            applications = Applications.connect(configuration);
            tags = opening.tags();
        }
        ScratchFolder folder = ScratchFolder.create(configuration, opening);
        scratch = folder;
        return folder.path().toString();
    }

    @Override
    public List<StoredFile> list(String location) {
        Path pattern = new Path(location);
        FileStatus[] matches = Patience.ask(location, () -> {
            FileSystem files = pattern.getFileSystem(configuration);
            return files.exists(pattern)
                    ? new FileStatus[] {files.getFileStatus(pattern)}
                    : requireNonNullElse(files.globStatus(pattern), new FileStatus[0]);
        });
        List<StoredFile> found = new ArrayList<>();
        try {
            for (FileStatus match : matches) {
                RemoteIterator<LocatedFileStatus> files =
                        pattern.getFileSystem(configuration).listFiles(match.getPath(), true);
                while (files.hasNext()) {
                    FileStatus file = files.next();
                    found.add(new StoredFile(
                            file.getPath().toString(), file.getPath().toUri().getPath(), file.getLen()));
                }
            }
        } catch (IOException e) {
            throw Patience.problem("Cannot list " + location, e);
        }
        return found;
    }

    @Override
    public void upload(String local, String location) {
        java.nio.file.Path root = java.nio.file.Path.of(local);
        try (Stream<java.nio.file.Path> files = Files.walk(root)) {
            for (java.nio.file.Path file : files.filter(Files::isRegularFile).toList()) {
                try (OutputStream copy = create(new Path(location + "/" + root.relativize(file)))) {
                    Files.copy(file, copy);
                }
            }
        } catch (IOException e) {
            throw Patience.problem("Cannot write " + location, e);
        }
    }

    /** Creating a file creates its folders, which must not bring back a removed scratch folder. */
    private synchronized OutputStream create(Path file) throws IOException {
        if (closing) {
            throw new IOException("the run has ended");
        }
        return file.getFileSystem(configuration).create(file);
    }

    @Override
    public void download(String location, String local) {
        Path file = new Path(location);
        try (InputStream bytes = file.getFileSystem(configuration).open(file)) {
            Files.copy(bytes, java.nio.file.Path.of(local), StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            throw Patience.problem("Cannot read " + location, e);
        }
    }

    @Override
    public List<StoredTable> describeParquet(List<String> files) {
        return ParquetFooters.describe(configuration, files).stream().toList();
    }

    @Override
    public void endApplications(String tag) {
        end(List.of(tag));
    }

    private void end(List<String> tagged) {
        Applications yarn = applications;
        if (yarn != null) {
            yarn.end(tagged);
        }
    }

    @Override
    public void close() {
        try {
            end(tags);
        } finally {
            synchronized (this) {
                closing = true;
            }
            Optional.ofNullable(scratch).ifPresent(ScratchFolder::remove);
        }
    }
}
