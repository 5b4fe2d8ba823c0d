package compare.mapreduce.cluster;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import compare.mapreduce.probe.Phase;
import compare.mapreduce.probe.TaskCounts;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.jobhistory.JobHistoryParser;
import org.apache.hadoop.mapreduce.jobhistory.JobHistoryParser.JobInfo;
import org.apache.hadoop.mapreduce.jobhistory.JobHistoryParser.TaskAttemptInfo;
import org.apache.hadoop.mapreduce.jobhistory.JobHistoryParser.TaskInfo;

/** What a job's application master wrote down about it. */
record History(JobInfo job) {
    private static final int LONGEST_CAUSE = 900;

    /** Keeps a copy of the history file below the folder. A master that crashed leaves none. */
    static Optional<History> fetch(Configuration configuration, Path folder, java.nio.file.Path copy)
            throws IOException {
        FileSystem files = folder.getFileSystem(configuration);
        FileStatus[] found = files.globStatus(new Path(folder, "*/*.jhist"));
        if (found == null || found.length == 0) {
            return Optional.empty();
        }
        try (InputStream bytes = files.open(found[0].getPath())) {
            Files.copy(bytes, copy);
        }
        JobHistoryParser parser = new JobHistoryParser(files, found[0].getPath());
        JobInfo job = parser.parse();
        if (parser.getParseException() != null) {
            throw parser.getParseException();
        }
        return Optional.of(new History(job));
    }

    Counters counters() {
        return requireNonNullElse(job.getTotalCounters(), new Counters());
    }

    Phase phase(TaskType type) {
        List<TaskInfo> tasks = job.getAllTasks().values().stream()
                .filter(task -> task.getTaskType() == type)
                .sorted(Comparator.comparing(TaskInfo::getTaskId))
                .toList();
        return new Phase(
                tasks.stream().map(task -> TaskCounts.from(task.getCounters())).toList(),
                (int) tasks.stream().flatMap(History::failedAttempts).count());
    }

    /** Why a job failed, without the frames: the last error of a task that gave up, or else what YARN says. */
    static String cause(Optional<History> history, String diagnostics) {
        String text = history.stream()
                .flatMap(kept -> kept.job.getAllTasks().values().stream())
                .filter(task -> "FAILED".equals(task.getTaskStatus()))
                .flatMap(History::failedAttempts)
                .max(Comparator.comparing(TaskAttemptInfo::getAttemptId))
                .map(TaskAttemptInfo::getError)
                .orElse(diagnostics);
        return StringUtils.abbreviate(
                text.lines()
                        .filter(line -> !line.isBlank() && !line.matches("\\s+(at |\\.\\.\\. \\d+).*"))
                        .distinct()
                        .collect(joining("\n")),
                LONGEST_CAUSE);
    }

    private static Stream<TaskAttemptInfo> failedAttempts(TaskInfo task) {
        return task.getAllTaskAttempts().values().stream().filter(attempt -> "FAILED".equals(attempt.getTaskStatus()));
    }
}
