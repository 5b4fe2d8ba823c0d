package compare.side.job;

import static org.assertj.core.api.Assertions.assertThat;

import compare.Engines;
import compare.common.probe.Condition;
import compare.host.confine.Confinement;
import compare.side.job.answer.Answer;
import compare.table.options.ReadOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Runs single attempts at commands from one folder. */
public record Jobs(Path folder, Duration timeout) {
    public static final Attempt WARM = new Attempt(Set.<Condition>of(), 0, true);
    public static final Attempt FRESH = WARM.fresh();
    public static final Answer ALL_PRINTED = new Answer.Printed(Pattern.compile(""));

    public Jobs(Path folder) {
        this(folder, Duration.ofMinutes(10));
    }

    public Execution run(String command, Answer answer, Attempt attempt, String... inputs) {
        return run(new Program.Script(command, folder, answer), attempt, inputs);
    }

    public Execution run(Program program, Attempt attempt, String... inputs) {
        Job job = new Job("job", program, Inputs.parse(folder, List.of(inputs)), Map.of(), null);
        return new JobRunner(Engines.workspace(), Confinement.NONE, any -> Transport.NONE, ReadOptions.DEFAULT, timeout)
                .run(job, attempt);
    }

    /** The lines that the command prints. */
    public List<String> printed(String command, String... inputs) {
        return lines(run(command, ALL_PRINTED, WARM, inputs));
    }

    /** The lines of all the files of an answer. */
    public static List<String> lines(Execution execution) {
        assertThat(execution).isInstanceOf(Execution.Answered.class);
        List<String> lines = new ArrayList<>();
        try {
            for (Path file : ((Execution.Answered) execution).output().path().files()) {
                lines.addAll(Files.readAllLines(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return lines;
    }

    public static Execution.Failed failure(Execution execution) {
        assertThat(execution).isInstanceOf(Execution.Failed.class);
        return (Execution.Failed) execution;
    }

    public Path write(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), content);
    }
}
