package compare.side.job;

import compare.host.Removal;
import compare.host.Workspace;
import compare.host.confine.Confinement;
import compare.side.job.answer.OldFiles;
import compare.side.job.folder.Slot;
import compare.side.job.folder.Slots;
import compare.side.job.launch.JobSpark;
import compare.table.options.ReadOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Runs a user's job in a folder of its own, with the engine commands that measure it. */
public record JobRunner(
        Workspace workspace,
        Confinement confinement,
        Function<Job, Transport> transports,
        ReadOptions reading,
        Duration timeout) {
    public Execution run(Job job, Attempt attempt) {
        return new JobSpark(job, isConfined()).withModules(() -> runOnce(job, attempt));
    }

    private Execution runOnce(Job job, Attempt attempt) {
        try {
            return isConfined() ? runConfined(job, attempt) : runInSlot(job, attempt);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean isConfined() {
        return !confinement.equals(Confinement.NONE);
    }

    /** A stranger's code could carry one run's input or answer into the next, so it shares neither folder nor JVM. */
    private Execution runConfined(Job job, Attempt attempt) throws IOException {
        Slot slot = new Slot(confinement.folder(workspace, "job"));
        try {
            return new JobRun(this, job, attempt, slot, OldFiles.NONE).execute().orElseThrow();
        } finally {
            Removal.tryToRemove(slot.mirror().root().resolve("inputs"));
            Removal.tryToRemove(slot.root().resolve("inputs"));
            Removal.tryToRemove(slot.probe().temporary());
        }
    }

    private Execution runInSlot(Job job, Attempt attempt) throws IOException {
        Slots slots = Slots.of(workspace);
        List<?> kind =
                Arrays.asList(job.likelyEngine(), job.spark(), job.program().folder());
        Slot slot = slots.take(kind);
        Optional<Execution> execution;
        try {
            JobRun run = new JobRun(this, job, attempt, slot, OldFiles.NONE);
            execution = run.execute();
            if (execution.orElse(null) instanceof Execution.Answered answered) {
                execution = Optional.of(unlessStale(job, attempt, answered, run.oldFilesBehind(answered)));
            }
        } finally {
            slots.giveBack(kind, slot);
        }
        return execution.isPresent() ? execution.get() : runInSlot(job, attempt.fresh());
    }

    /** The answer stands only if the job gives it again with the old files out of its script's sight. */
    private Execution unlessStale(Job job, Attempt attempt, Execution.Answered first, OldFiles old) throws IOException {
        if (old.isEmpty()) {
            return first;
        }
        workspace.progress("Running " + job.name() + " again, to see whether its answer comes from the old files in "
                + old.first());
        Slot slot = new Slot(workspace.folder("job"));
        try {
            return old.judge(
                    first,
                    new JobRun(this, job, attempt.fresh(), slot, old).execute().orElseThrow());
        } finally {
            Removal.tryToRemove(slot.root());
        }
    }
}
