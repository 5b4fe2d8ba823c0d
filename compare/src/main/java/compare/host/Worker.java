package compare.host;

import compare.common.CompareException;
import compare.common.worker.Wire;
import compare.common.worker.WorkerLoop;
import compare.host.memory.MemoryBudget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The tool's end of the pipe to a JVM that serves it. Calls wait their turn. */
public final class Worker {
    private static final int USUAL_START_SECONDS = 2;

    private final String title;
    private final Process process;
    private final Path log;
    private volatile CompletableFuture<Boolean> warm = CompletableFuture.completedFuture(true);
    private int unanswered;
    private volatile boolean stopped;

    public Worker(String title, List<String> command, Path folder) {
        this.title = title;
        log = folder.resolve("worker.log");
        try {
            process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectError(log.toFile())
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public <T> T as(Class<T> service) {
        return service.cast(Proxy.newProxyInstance(
                service.getClassLoader(),
                new Class<?>[] {service},
                (proxy, method, arguments) ->
                        call(method.getName(), arguments == null ? List.of() : List.of(arguments))));
    }

    /** Returns at once. The next call collects the reply. */
    synchronized void warmUp() {
        try {
            warm = new CompletableFuture<Boolean>().completeOnTimeout(false, USUAL_START_SECONDS, TimeUnit.SECONDS);
            send("warmUp", List.of());
        } catch (IOException dead) {
            // The next call says why.
        }
    }

    /** Completes when a call has collected the reply to {@link #warmUp}, or when that is overdue. */
    CompletableFuture<Boolean> warm() {
        return warm;
    }

    private void send(String method, List<Object> arguments) throws IOException {
        Wire.write(process.getOutputStream(), new WorkerLoop.Call(method, arguments));
        unanswered++;
    }

    private synchronized @Nullable Object call(String method, List<Object> arguments) {
        WorkerLoop.Reply reply;
        try {
            send(method, arguments);
            do {
                reply = Wire.read(process.getInputStream(), WorkerLoop.Reply.class);
                warm.complete(true);
            } while (--unanswered > 0);
        } catch (IOException e) {
            throw new CompareException(death(), e);
        }
        if (reply.problem() != null) {
            throw new CompareException(reply.problem());
        }
        return reply.value();
    }

    private String death() {
        boolean byItself = endsWithin(Duration.ofSeconds(2));
        int status = process.exitValue();
        String ending = !byItself
                ? "gave an answer that could not be read, as when a Java agent prints to standard output."
                : status > 128
                        ? "was killed by signal " + (status - 128) + ", as happens when the machine or "
                                + MemoryBudget.VARIABLE + " has too little memory."
                        : "ended with status " + status + ".";
        return ("The " + title + " worker " + ending + "\n" + Logs.lastWords(log)).strip();
    }

    Path log() {
        return log;
    }

    /** False for one that died unnoticed, so that the next call reports its death. */
    boolean wasStopped() {
        return stopped;
    }

    /** Closes the pipe, and returns whether the JVM tidied up in the time given. */
    public boolean finish(Duration patience) {
        IOUtils.closeQuietly(process.getOutputStream());
        return endsWithin(patience) && process.exitValue() == 0;
    }

    /** Lets the JVM run its shutdown hooks, by which a Spark driver ends its application on a cluster. */
    void terminate(Duration patience) {
        process.toHandle().destroy();
        endsWithin(patience);
    }

    private boolean endsWithin(Duration patience) {
        process.onExit()
                .completeOnTimeout(process, patience.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        boolean ended = !process.isAlive();
        stop();
        return ended;
    }

    /** A local worker holds nothing that outlasts the scratch folder, so it is not asked to tidy up. */
    void stop() {
        stopped = true;
        process.destroyForcibly().onExit().join();
    }
}
