package compare.process;

import compare.common.CompareException;
import compare.common.Engine;
import compare.common.worker.EngineService;
import compare.common.worker.Wire;
import compare.common.worker.WorkerLoop;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The tool's end of the pipe to one engine's JVM. Calls wait their turn. */
final class Worker {
    private final Engine engine;
    private final Process process;
    private final Path log;
    private int unanswered;

    Worker(EngineJvm jvm, Path folder) {
        engine = jvm.engine();
        log = folder.resolve("worker.log");
        List<String> command = jvm.command(folder);
        command.addAll(List.of("-Duser.timezone=UTC", jvm.workerClass()));
        try {
            process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectError(log.toFile())
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    <T extends EngineService> T as(Class<T> service) {
        return service.cast(Proxy.newProxyInstance(
                service.getClassLoader(),
                new Class<?>[] {service},
                (proxy, method, arguments) ->
                        call(method.getName(), arguments == null ? List.of() : List.of(arguments))));
    }

    /** Returns at once. The next call collects the reply. */
    synchronized void warmUp() {
        try {
            send("warmUp", List.of());
        } catch (IOException dead) {
            // The next call says why.
        }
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
        process.onExit().completeOnTimeout(process, 2, TimeUnit.SECONDS).join();
        stop();
        int status = process.exitValue();
        String ending = status > 128
                ? "was killed by signal " + (status - 128) + ", as happens when the machine runs out of memory."
                : "ended with status " + status + ".";
        return ("The " + engine.title() + " worker " + ending + "\n" + Logs.lastWords(log)).strip();
    }

    Path log() {
        return log;
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** A worker holds nothing that outlasts the scratch folder, so it is not asked to tidy up. */
    void stop() {
        process.destroyForcibly().onExit().join();
    }
}
