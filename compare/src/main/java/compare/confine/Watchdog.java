package compare.confine;

import static java.util.Objects.requireNonNull;

import compare.common.CompareException;
import compare.process.GuardedProcess;
import compare.process.Problems;
import compare.text.Figures;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Runs a program, and ends it early if it floods its folder or its output streams. */
record Watchdog(JobFolder folder, List<Path> streams) {
    private static final long INTERVAL_MILLISECONDS = 200;
    private static final JobFolder.Usage UNLIMITED = new JobFolder.Usage(Long.MAX_VALUE, Long.MAX_VALUE);

    /**
     * As {@link GuardedProcess#run}, but throws a {@link CompareException} that names a limit which was passed.
     *
     * @param sweep removes what outlives the program
     */
    OptionalInt run(ProcessBuilder program, Duration timeout, Runnable sweep) throws IOException {
        JobFolder.Usage given = folder.measure(UNLIMITED);
        FutureTask<OptionalInt> job = new FutureTask<>(() -> GuardedProcess.run(program, timeout));
        Thread waiter = new Thread(job);
        waiter.start();
        try {
            try {
                for (waiter.join(INTERVAL_MILLISECONDS); waiter.isAlive(); waiter.join(INTERVAL_MILLISECONDS)) {
                    check(given);
                }
            } finally {
                waiter.interrupt();
                waiter.join();
                sweep.run();
            }
            check(given);
            return job.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CompareException("Interrupted.", e);
        } catch (ExecutionException e) {
            throw new CompareException(Problems.describe(requireNonNull(e.getCause())), e);
        }
    }

    private void check(JobFolder.Usage given) throws IOException {
        if (streams.stream().mapToLong(stream -> stream.toFile().length()).sum() > Limits.PRINTED_BYTES) {
            throw Tally.ended("printed more than " + Figures.bytes(Limits.PRINTED_BYTES));
        }
        folder.measure(given);
    }
}
