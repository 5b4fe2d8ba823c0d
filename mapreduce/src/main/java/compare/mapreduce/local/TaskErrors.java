package compare.mapreduce.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.output.TeeOutputStream;
import org.apache.commons.lang3.StringUtils;

/** Keeps the end of each task's standard error, which Streaming copies to this JVM's from threads of the task. */
final class TaskErrors {
    private static final int KEPT_BYTES = 8192;
    private static final int SHOWN_LINES = 6;
    private static final int LONGEST_LINE = 300;
    private static final long PATIENCE_MILLIS = 1000;
    private static final ThreadLocal<ByteArrayOutputStream> CURRENT = new InheritableThreadLocal<>();

    private final List<ByteArrayOutputStream> unfinished = new CopyOnWriteArrayList<>();
    private final PrintStream original = System.err;

    TaskErrors() {
        System.setErr(new PrintStream(new TeeOutputStream(original, new ToCurrentTask()), true, UTF_8));
    }

    void taskStarted() {
        CURRENT.set(new ByteArrayOutputStream());
        unfinished.add(CURRENT.get());
    }

    void taskSucceeded() {
        unfinished.remove(CURRENT.get());
    }

    /** The last lines, each after a line break. */
    String ofFirstFailedTask() throws InterruptedException {
        // Streaming fails a task without waiting for the thread that copies its standard error.
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getClass().getSimpleName().equals("MRErrorThread")) {
                thread.join(PATIENCE_MILLIS);
            }
        }
        List<String> lines = unfinished.stream()
                .limit(1)
                .flatMap(task -> task.toString(UTF_8).lines())
                .filter(line -> !line.isBlank())
                .toList();
        return lines.stream()
                .skip(Math.max(0, lines.size() - SHOWN_LINES))
                .map(line -> "\n" + StringUtils.abbreviate(line, LONGEST_LINE))
                .collect(joining());
    }

    void close() {
        System.setErr(original);
    }

    private static final class ToCurrentTask extends OutputStream {
        @Override
        public void write(int unit) {
            write(new byte[] {(byte) unit}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int size) {
            ByteArrayOutputStream task = CURRENT.get();
            if (task == null) {
                return;
            }
            task.write(bytes, start, size);
            if (task.size() > 2 * KEPT_BYTES) {
                byte[] all = task.toByteArray();
                task.reset();
                task.write(all, all.length - KEPT_BYTES, KEPT_BYTES);
            }
        }
    }
}
