package compare.spark.events;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import compare.common.CompareException;
import compare.common.worker.EngineService.LoggedJob;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The events of one Spark application: a file, or the folder of a rolling log. */
public record EventLog(Path path) {
    /** The message of a failure that was asked for, which is therefore never the reason why a job failed. */
    public static final String DELIBERATE_FAILURE = "compare failed this attempt on purpose";

    /** The plan text that one log may keep in memory; the executions past it are explained without theirs. */
    private static final long PLAN_CHARACTERS = 16_000_000;

    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNestingDepth(4000)
                    .build())
            .build());

    /** Every execution that ran a stage, in order. */
    public List<Execution> executions() {
        return read(execution -> false).stream()
                .filter(execution -> !execution.stages.isEmpty())
                .toList();
    }

    /** Measures each execution on its own, holding only those in progress. */
    public List<LoggedJob> jobs() {
        List<LoggedJob> jobs = new ArrayList<>();
        AtomicLong planCharacters = new AtomicLong();
        Consumer<Execution> explain = execution -> {
            if (!execution.stages.isEmpty()) {
                if (planCharacters.addAndGet(execution.plans.values().stream()
                                .mapToLong(String::length)
                                .sum())
                        > PLAN_CHARACTERS) {
                    execution.plans.clear();
                }
                jobs.add(new LoggedJob(execution.name(execution.id), execution.status(), Measurer.asLogged(execution)));
            }
        };
        read(execution -> {
                    explain.accept(execution);
                    return true;
                })
                .forEach(explain);
        return jobs;
    }

    private List<Execution> read(Predicate<Execution> takenWhenEnded) {
        EventReader reader = new EventReader(takenWhenEnded);
        try {
            for (Path file : LogFiles.of(path)) {
                readFile(file, reader);
            }
        } catch (IOException e) {
            throw new CompareException("Cannot read the Spark event log " + path + ": " + e.getMessage(), e);
        }
        return reader.remaining();
    }

    private static void readFile(Path file, EventReader reader) throws IOException {
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(LogFiles.open(file), StandardCharsets.UTF_8), 1 << 16)) {
            long number = 1;
            for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
                Optional<JsonNode> event = parse(line);
                event.ifPresent(reader::accept);
                // The last line of an unfinished log may stop anywhere.
                if (event.isEmpty() && !line.isBlank() && (number == 1 || lines.readLine() != null)) {
                    throw new CompareException(
                            "Line " + number + " of " + file + " is not a Spark event. Give a log that Spark "
                                    + "wrote into spark.eventLog.dir, or the eventlog_v2 folder of a rolling one.");
                }
            }
        }
    }

    private static Optional<JsonNode> parse(String line) {
        try {
            return Optional.of(JSON.readTree(line)).filter(event -> event.has("Event"));
        } catch (JsonProcessingException notAnEvent) {
            return Optional.empty();
        }
    }
}
