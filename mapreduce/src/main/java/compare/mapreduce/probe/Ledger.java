package compare.mapreduce.probe;

import compare.common.metrics.Dataflow;
import compare.common.metrics.Measurement;
import compare.common.metrics.Stage;
import compare.common.probe.ProbeFolder;
import compare.common.worker.Outcome;
import compare.common.worker.Wire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The jobs of one command in the order of their submission, kept in files because each {@code hadoop} is a JVM of its
 * own. It needs no Hadoop class.
 */
public final class Ledger {
    private static final String OUTCOME = "outcome";
    private static final String OUTPUT = "output";

    private final Path folder;

    public Ledger(ProbeFolder probe) {
        folder = probe.path().resolve("mapreduce-jobs");
    }

    /** Enters a job as unfinished, and returns its number, from 1. */
    public int open(String name) throws IOException {
        Files.createDirectories(folder);
        int number = 1;
        while (!entry(number).toFile().mkdir()) {
            if (!Files.exists(entry(number))) {
                throw new IOException("cannot create " + entry(number));
            }
            number++;
        }
        close(
                number,
                new Outcome.Failed(
                        "The job \"" + name
                                + "\" never finished: its JVM ended first, as it does on System.exit or when memory runs out."));
        return number;
    }

    public void close(int number, Outcome outcome) throws IOException {
        Path draft = entry(number).resolve("draft");
        Wire.save(draft, outcome);
        Files.move(draft, entry(number).resolve(OUTCOME), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Notes where a job writes, and relates it to the jobs before it. All paths are absolute. */
    public JobPlace place(int number, String name, List<String> inputs, List<String> cached, @Nullable String output)
            throws IOException {
        if (output != null) {
            Files.writeString(entry(number).resolve(OUTPUT), output);
        }
        int lastStage = 0;
        List<Integer> after = new ArrayList<>();
        List<String> fromSource = new ArrayList<>(inputs);
        for (int earlier = 1; earlier < number; earlier++) {
            // A job that another process is still running keeps room for both of its phases.
            lastStage = outcome(earlier) instanceof Outcome.Succeeded done ? lastStage(done) : lastStage + 2;
            Path written = entry(earlier).resolve(OUTPUT);
            if (Files.exists(written)) {
                String prefix = Files.readString(written) + "/";
                Predicate<String> inside = path -> (path + "/").startsWith(prefix);
                if (inputs.stream().anyMatch(inside) || cached.stream().anyMatch(inside)) {
                    after.add(lastStage);
                    fromSource.removeIf(inside);
                }
            }
        }
        JobPlace.Reads reads = fromSource.size() == inputs.size()
                ? JobPlace.Reads.SOURCE
                : fromSource.isEmpty() ? JobPlace.Reads.EARLIER_OUTPUT : JobPlace.Reads.BOTH;
        return new JobPlace("job " + number + ": " + name, lastStage + 1, after, reads);
    }

    /** All the jobs as one run, or the first failure. */
    public Outcome sum() {
        List<Measurement> jobs = new ArrayList<>();
        for (int number = 1; Files.exists(entry(number)); number++) {
            Outcome outcome = outcome(number);
            if (!(outcome instanceof Outcome.Succeeded succeeded)) {
                return outcome;
            }
            jobs.add(succeeded.measurement());
        }
        return new Outcome.Succeeded(new Measurement(
                jobs.stream().flatMap(job -> job.shuffles().stream()).toList(),
                jobs.isEmpty()
                        ? Dataflow.UNKNOWN
                        : chain(jobs.stream().map(Measurement::dataflow).toList())));
    }

    private static Dataflow chain(List<Dataflow> flows) {
        Map<String, Long> counters = new TreeMap<>();
        flows.forEach(flow -> flow.counters().forEach((name, value) -> counters.merge(name, value, Long::sum)));
        List<Long> read = flows.stream()
                .map(Dataflow::recordsRead)
                .filter(Objects::nonNull)
                .toList();
        return new Dataflow(
                read.size() < flows.size()
                        ? null
                        : read.stream().mapToLong(Long::longValue).sum(),
                flows.get(flows.size() - 1).recordsWritten(),
                flows.stream().flatMap(flow -> flow.stages().stream()).toList(),
                List.of(),
                List.of(),
                null,
                List.of(),
                counters,
                flows.stream().flatMap(flow -> flow.notes().stream()).distinct().toList(),
                null);
    }

    private static int lastStage(Outcome.Succeeded job) {
        return job.measurement().dataflow().stages().stream()
                .mapToInt(Stage::id)
                .max()
                .orElse(0);
    }

    private Outcome outcome(int number) {
        try {
            return Wire.load(entry(number).resolve(OUTCOME), Outcome.class);
        } catch (IOException e) {
            return new Outcome.Failed("Job " + number + " left no readable record of how it ended.");
        }
    }

    private Path entry(int number) {
        return folder.resolve(Integer.toString(number));
    }
}
