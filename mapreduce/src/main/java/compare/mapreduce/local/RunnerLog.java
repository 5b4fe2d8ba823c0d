package compare.mapreduce.local;

import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;
import org.apache.log4j.spi.ThrowableInformation;
import org.jspecify.annotations.Nullable;

/** Listens to the local runner during one job: its log is the only place where it tells why the job failed. */
final class RunnerLog extends AppenderSkeleton implements AutoCloseable {
    private static final Logger RUNNER = Logger.getLogger(LocalJobRunner.class);

    private final TaskErrors errors = new TaskErrors();
    private volatile @Nullable Throwable problem;

    private RunnerLog() {}

    static RunnerLog open() {
        RunnerLog log = new RunnerLog();
        RUNNER.addAppender(log);
        RUNNER.setAdditivity(false);
        RUNNER.setLevel(Level.INFO);
        return log;
    }

    /** Called on the thread that logs, which for the first two messages is the task's own. */
    @Override
    protected void append(LoggingEvent event) {
        String message = String.valueOf(event.getMessage());
        ThrowableInformation thrown = event.getThrowableInformation();
        if (message.startsWith("Starting task")) {
            errors.taskStarted();
        } else if (message.startsWith("Finishing task")) {
            errors.taskSucceeded();
        } else if (thrown != null && problem == null) {
            problem = thrown.getThrowable();
            Logger.getRootLogger().warn(message, problem);
        }
    }

    String cause() throws InterruptedException {
        Throwable found = problem;
        if (found == null) {
            return "it was killed.";
        }
        return Causes.describe(found) + (Causes.inStreaming(found) ? errors.ofFirstFailedTask() : "");
    }

    @Override
    public boolean requiresLayout() {
        return false;
    }

    @Override
    public void close() {
        RUNNER.setLevel(Level.WARN);
        RUNNER.setAdditivity(true);
        RUNNER.removeAppender(this);
        errors.close();
    }
}
