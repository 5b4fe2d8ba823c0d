package compare.mapreduce.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import compare.common.CompareException;
import compare.common.worker.EngineService;
import compare.mapreduce.local.Causes;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.avro.AvroRuntimeException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.counters.Limits;
import org.apache.hadoop.mapreduce.jobhistory.EventReader;
import org.apache.hadoop.mapreduce.jobhistory.HistoryEvent;

/** Streams the events of a {@code .jhist} file, JSON or binary, into a {@link JobHistory}. */
public final class HistoryFile {
    private static final String SIGNATURE = "Avro-";

    private HistoryFile() {}

    public static EngineService.LoggedJob read(Path file) {
        liftCounterLimits();
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            in.mark(SIGNATURE.length());
            if (!new String(in.readNBytes(SIGNATURE.length()), UTF_8).equals(SIGNATURE)) {
                throw new CompareException(file + " is not a MapReduce job history. Give the job's .jhist file.");
            }
            in.reset();
            JobHistory history = new JobHistory();
            readEvents(new EventReader(in), history);
            return history.explain()
                    .orElseThrow(() ->
                            new CompareException(file + " holds no job. Copy it again when the job has started."));
        } catch (IOException e) {
            throw new CompareException("Cannot read the job history " + file + ": " + Causes.describe(e), e);
        }
    }

    private static void readEvents(EventReader events, JobHistory history) {
        try {
            for (HistoryEvent event = events.getNextEvent(); event != null; event = events.getNextEvent()) {
                history.add(event);
            }
        } catch (IOException | AvroRuntimeException | IndexOutOfBoundsException | UnsupportedOperationException cut) {
            // The file of a running job can end in the middle of an event.
            history.breakOff();
        }
    }

    /** The cluster that wrote the file may allow more counters than Hadoop does by default. */
    private static void liftCounterLimits() {
        Configuration unlimited = new Configuration(false);
        unlimited.setInt(MRJobConfig.COUNTERS_MAX_KEY, Integer.MAX_VALUE);
        unlimited.setInt(MRJobConfig.COUNTER_GROUPS_MAX_KEY, Integer.MAX_VALUE);
        Limits.init(unlimited);
    }
}
