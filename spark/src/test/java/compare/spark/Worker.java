package compare.spark;

import static org.assertj.core.api.Assertions.assertThat;

import compare.common.CompareException;
import compare.common.metrics.Measurement;
import compare.common.worker.Outcome;
import compare.common.worker.SparkService;
import compare.common.worker.Wire;
import compare.common.worker.WorkerLoop;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;

/** A real worker process. */
final class Worker implements AutoCloseable {
    private final Process process;

    Worker(Path scratch, String heap) throws IOException {
        process = Jvm.of(SparkWorker.class, heap, scratch, List.of())
                .redirectError(scratch.resolve("worker.log").toFile())
                .start();
    }

    SparkService spark() {
        return (SparkService) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {SparkService.class}, (proxy, method, arguments) -> {
                    Wire.write(
                            process.getOutputStream(),
                            new WorkerLoop.Call(method.getName(), arguments == null ? List.of() : List.of(arguments)));
                    WorkerLoop.Reply reply = Wire.read(process.getInputStream(), WorkerLoop.Reply.class);
                    if (reply.problem() != null) {
                        throw new CompareException(reply.problem());
                    }
                    return reply.value();
                });
    }

    static Measurement measurementOf(Outcome outcome) {
        assertThat(outcome).isInstanceOf(Outcome.Succeeded.class);
        return ((Outcome.Succeeded) outcome).measurement();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
