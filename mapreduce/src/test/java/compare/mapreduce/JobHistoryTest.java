package compare.mapreduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import compare.common.CompareException;
import compare.common.metrics.Shuffle;
import compare.common.metrics.Shuffle.Spills;
import compare.common.metrics.Stage;
import compare.common.worker.EngineService.LoggedJob;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.jobhistory.EventWriter;
import org.apache.hadoop.mapreduce.jobhistory.HistoryEvent;
import org.apache.hadoop.mapreduce.jobhistory.JobFinishedEvent;
import org.apache.hadoop.mapreduce.jobhistory.JobInitedEvent;
import org.apache.hadoop.mapreduce.jobhistory.JobSubmittedEvent;
import org.apache.hadoop.mapreduce.jobhistory.TaskAttemptUnsuccessfulCompletionEvent;
import org.apache.hadoop.mapreduce.jobhistory.TaskFinishedEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The files are written by Hadoop's own writer of histories. */
class JobHistoryTest {
    private static final JobID JOB = new JobID("1700000000000", 1);

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aFinishedJobShowsWhatCrossedAfterEveryCombinerPass(EventWriter.WriteMode mode) throws Exception {
        LoggedJob job = read(write(mode, 35));
        assertThat(job.name()).startsWith("count");
        assertThat(job.status()).isEqualTo("succeeded");
        Shuffle shuffle = job.measurement().shuffles().get(0);
        assertThat(List.of(shuffle.recordsBeforeCombine(), shuffle.records(), shuffle.bytes()))
                .containsExactly(200L, 40L, 600L);
        assertThat(shuffle.partitionRecords()).containsExactly(5L, 35L);
        assertThat(shuffle.spills()).isEqualTo(new Spills(1, 50L, null, null));
        assertThat(shuffle.hotKeys()).isNull();
        assertThat(job.measurement().dataflow().stages())
                .extracting(Stage::failedAttempts)
                .containsExactly(1, 0);
    }

    @Test
    void countersThatDisagreeGiveNoFigure() throws Exception {
        Shuffle shuffle = read(write(EventWriter.WriteMode.BINARY, 30))
                .measurement()
                .shuffles()
                .get(0);
        assertThat(shuffle.records()).isNull();
        assertThat(shuffle.partitionRecords()).isNull();
    }

    @ParameterizedTest
    @EnumSource
    void aFileThatIsCutShortIsUnfinishedAndNeverShowsAPartialTotal(EventWriter.WriteMode mode) throws Exception {
        byte[] whole = write(mode, 35);
        Set<Long> mapped = new HashSet<>();
        int first = new String(whole, StandardCharsets.ISO_8859_1).indexOf("RUNNING");
        for (int length = first; length < whole.length - 20; length += (whole.length - first) / 25) {
            LoggedJob job = read(Arrays.copyOf(whole, length));
            assertThat(job.status()).isEqualTo("unfinished");
            job.measurement().shuffles().forEach(shuffle -> mapped.add(shuffle.recordsBeforeCombine()));
        }
        assertThat(mapped).containsExactlyInAnyOrder(null, 200L);
    }

    @Test
    void anotherKindOfFileIsRefusedByName() {
        assertThatThrownBy(() -> read(new byte[] {'{'}))
                .isInstanceOf(CompareException.class)
                .hasMessageContaining("job.jhist");
    }

    private LoggedJob read(byte[] history) throws IOException {
        return new MapReduceWorker()
                .readLog(Files.write(folder.resolve("job.jhist"), history).toString())
                .get(0);
    }

    private static byte[] write(EventWriter.WriteMode mode, long secondReducersRecords) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        EventWriter writer = new EventWriter(new FSDataOutputStream(bytes, null), mode);
        Method write = EventWriter.class.getDeclaredMethod("write", HistoryEvent.class);
        write.setAccessible(true);
        for (HistoryEvent event : List.of(
                new JobSubmittedEvent(JOB, "count", "user", 0, "job.xml", Map.of(), "default", "", "", "", ""),
                new JobInitedEvent(JOB, 0, 2, 2, "RUNNING", false),
                new TaskAttemptUnsuccessfulCompletionEvent(
                        attempt(TaskType.MAP, 0), TaskType.MAP, "FAILED", 0, "host", "error"),
                map(0, 100, 20, 20),
                map(1, 150, 70, 70),
                finished(TaskType.REDUCE, 1, Map.of(TaskCounter.REDUCE_INPUT_RECORDS, secondReducersRecords)),
                finished(TaskType.REDUCE, 0, Map.of(TaskCounter.REDUCE_INPUT_RECORDS, 5L)),
                new JobFinishedEvent(JOB, 0, 2, 2, 0, 0, 0, 0, new Counters(), new Counters(), new Counters()))) {
            write.invoke(writer, event);
        }
        writer.close();
        return bytes.toByteArray();
    }

    private static HistoryEvent map(int task, long intoCombiner, long outOfCombiner, long spilled) {
        return finished(
                TaskType.MAP,
                task,
                Map.of(
                        TaskCounter.MAP_OUTPUT_RECORDS, 100L,
                        TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES, 300L,
                        TaskCounter.COMBINE_INPUT_RECORDS, intoCombiner,
                        TaskCounter.COMBINE_OUTPUT_RECORDS, outOfCombiner,
                        TaskCounter.SPILLED_RECORDS, spilled));
    }

    private static HistoryEvent finished(TaskType type, int task, Map<TaskCounter, Long> values) {
        Counters counters = new Counters();
        values.forEach((counter, value) -> counters.findCounter(counter).setValue(value));
        return new TaskFinishedEvent(
                attempt(type, task).getTaskID(), attempt(type, task), 0, type, "SUCCEEDED", counters, 0);
    }

    private static TaskAttemptID attempt(TaskType type, int task) {
        return new TaskAttemptID(new TaskID(JOB, type, task), 0);
    }
}
