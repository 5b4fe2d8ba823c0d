package compare.common.worker;

import compare.common.metrics.Measurement;
import java.io.Serializable;
import java.util.List;

/** What an engine's worker JVM does for the tool. Calls come one at a time. */
public interface EngineService {
    /** Starts the engine ahead of the first {@link #run}, while the input is still being staged. */
    void warmUp();

    Outcome run(RunRequest request);

    /** Sums up every job that a user's command submitted, from what it left in its {@link ProbeFolder}. */
    Outcome measureCommand(String probeFolder);

    /** Explains each job or execution of a job-history file or an event log. */
    List<LoggedJob> readLog(String path);

    /** A job or execution that ran elsewhere; {@code status} is "succeeded", "failed" or "unfinished". */
    record LoggedJob(String name, String status, Measurement measurement) implements Serializable {}
}
