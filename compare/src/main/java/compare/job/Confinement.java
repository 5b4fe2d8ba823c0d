package compare.job;

import compare.process.GuardedProcess;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalInt;

/** How far a user's command is kept from the rest of the machine. */
public interface Confinement {
    /** For the user's own jobs, which may do whatever the user may. */
    Confinement NONE = (program, folder, timeout) -> GuardedProcess.run(program, timeout);

    /**
     * Runs the program as {@link GuardedProcess#run} does.
     *
     * @param folder holds everything of the job's own; the tool reads the answer and the measurements there afterwards
     */
    OptionalInt run(ProcessBuilder program, Path folder, Duration timeout);
}
