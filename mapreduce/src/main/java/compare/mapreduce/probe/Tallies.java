package compare.mapreduce.probe;

import compare.common.worker.Wire;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskType;
import org.jspecify.annotations.Nullable;

/** Lists that tasks leave for the client, too long for counters: one file a task, on any Hadoop file system. */
final class Tallies {
    static final String FOLDER = "compare.probe.tallies";

    private Tallies() {}

    static void write(Configuration job, TaskID task, List<?> tally) throws IOException {
        Path file = file(job, task.getTaskType(), task.getId());
        try (OutputStream out = file.getFileSystem(job).create(file, true)) {
            Wire.write(out, tally);
        }
    }

    /** The tallies of a phase's tasks, in order; null if one left none. */
    static <T> @Nullable List<List<T>> read(Configuration job, TaskType phase, int tasks, Class<T> element)
            throws IOException {
        List<List<T>> tallies = new ArrayList<>();
        for (int task = 0; task < tasks; task++) {
            Path file = file(job, phase, task);
            try (InputStream in = file.getFileSystem(job).open(file)) {
                List<?> tally = Wire.read(in, List.class);
                tallies.add(tally.stream().map(element::cast).toList());
            } catch (FileNotFoundException e) {
                return null;
            }
        }
        return List.copyOf(tallies);
    }

    private static Path file(Configuration job, TaskType phase, int task) {
        return new Path(job.getRaw(FOLDER), phase + "-" + task);
    }
}
