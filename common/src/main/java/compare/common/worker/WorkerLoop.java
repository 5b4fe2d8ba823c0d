package compare.common.worker;

import static java.util.Objects.requireNonNull;

import compare.common.CompareException;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The worker's end of the pipe: answers calls from standard input on standard output until the tool goes away. */
public final class WorkerLoop {
    private WorkerLoop() {}

    /** A method of the service, by name, and its arguments. */
    public record Call(String method, List<Object> arguments) implements Serializable {}

    /** The method's value, or the reason why it has none. */
    public record Reply(@Nullable Object value, @Nullable String problem) implements Serializable {}

    /**
     * Never returns. Whatever the engine prints goes to standard error, which is the worker's log. A service that is
     * {@link Closeable} is closed at the end, and the exit status tells whether that worked.
     */
    public static void serve(Supplier<?> factory) {
        OutputStream replies = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        System.setOut(System.err);
        Object service = factory.get();
        ExecutorService engine = Executors.newSingleThreadExecutor();
        try {
            // This thread keeps reading while the engine works, so that it notices at once when the tool is killed.
            while (true) {
                Call call = Wire.read(System.in, Call.class);
                engine.execute(() -> answer(service, call, replies));
            }
        } catch (IOException closed) {
            Runtime.getRuntime().halt(close(service));
        }
    }

    private static int close(Object service) {
        try {
            if (service instanceof Closeable closeable) {
                closeable.close();
            }
            return 0;
        } catch (IOException | RuntimeException e) {
            log(e);
            return 1;
        }
    }

    private static void answer(Object service, Call call, OutputStream replies) {
        try {
            Wire.write(replies, invoke(service, call));
        } catch (IOException | ReflectiveOperationException | RuntimeException e) {
            log(e);
            Runtime.getRuntime().halt(1);
        }
    }

    private static Reply invoke(Object service, Call call) throws ReflectiveOperationException {
        Method method = Arrays.stream(service.getClass().getMethods())
                .filter(candidate -> candidate.getName().equals(call.method()))
                .findFirst()
                .orElseThrow();
        try {
            return new Reply(method.invoke(service, call.arguments().toArray()), null);
        } catch (InvocationTargetException e) {
            log(e);
            Throwable cause = requireNonNull(e.getCause());
            return new Reply(null, cause instanceof CompareException ? cause.getMessage() : cause.toString());
        }
    }

    private static void log(Exception problem) {
        problem.printStackTrace(System.err);
    }
}
