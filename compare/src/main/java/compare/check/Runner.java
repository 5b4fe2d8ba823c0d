package compare.check;

import static java.util.Objects.requireNonNullElse;

import compare.check.hunt.Hunt;
import compare.check.hunt.HuntOptions;
import compare.check.shrink.Shrinking;
import compare.check.stress.HeadStart;
import compare.check.stress.Stress;
import compare.common.CompareException;
import compare.host.Workspace;
import compare.host.confine.Confinement;
import compare.model.Verdict;
import compare.model.search.HuntReport;
import compare.side.Bench;
import compare.side.JobSide;
import compare.side.Result;
import compare.side.Side;
import compare.side.Task;
import compare.side.cluster.RemoteFiles;
import compare.side.job.Inputs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Carries out checks, one after the other, on one workspace and so on its workers.
 *
 * @param repeats whether more checks or runs will follow, so that users' jobs get warm workers from the first
 */
public record Runner(Workspace workspace, Detail detail, Confinement confinement, boolean repeats) {
    private static final long LARGE_BYTES = 8 << 20;
    private static final long LARGE_ROWS = 500_000;

    /** For one check of the user's own. */
    public Runner(Workspace workspace, Detail detail) {
        this(workspace, detail, Confinement.NONE, false);
    }

    /**
     * What is kept of a run beyond what shows it. Each costs time.
     *
     * @param digest the result's, for a report that may become a baseline
     * @param files those that {@code --out} holds
     * @param rows the agreed ones, to be compared with a baseline's
     */
    public record Detail(boolean digest, boolean files, boolean rows) {
        public static final Detail SHOWN = new Detail(false, false, false);
        public static final Detail FILES = new Detail(true, true, false);
    }

    /** The results that still hold from an earlier run of the same check. */
    public interface Earlier {
        /** Null for a side that has to run. */
        Result.@Nullable Produced resultOf(Side side);
    }

    /** Throws a {@link CompareException} for bad usage or bad input. A job that fails is a verdict. */
    public Outcome run(Check check) {
        return run(check, side -> null);
    }

    public Outcome run(Check check, Earlier earlier) {
        return run(check, earlier, soFar -> {});
    }

    /** As {@link #run}, but what the plain run saw in a reused JVM is left for the caller to confirm. */
    public Outcome glance(Check check, Earlier earlier) {
        return run(check, earlier, !check.searches().equals(Searches.NONE), soFar -> {});
    }

    /** Also gives {@code soFar} the outcome up to each find of a hunt, with nothing attached but the finds. */
    public Outcome run(Check check, Earlier earlier, Consumer<Outcome> soFar) {
        return run(check, earlier, true, soFar);
    }

    private Outcome run(Check check, Earlier earlier, boolean confirms, Consumer<Outcome> soFar) {
        if (check.setting().destination() != null && !confinement.equals(Confinement.NONE)) {
            throw new CompareException("Confined jobs cannot reach a cluster. Leave out --cluster and --spark-master.");
        }
        if (check.keepsOutputs() && !detail.files()) {
            throw new CompareException("--keep-outputs keeps them in the folder of --out. Add --out DIR.");
        }
        expectSize(check);
        try (Bench bench = new Bench(workspace, confinement, check.setting());
                HeadStart early = new HeadStart(
                        new Session(check, bench), check.searches().stress())) {
            Session session = new Session(check, bench);
            HuntOptions hunting = check.searches().hunt();
            Hunt hunt = hunting == null ? null : Hunt.prepare(session, hunting);
            boolean warm = check.setting().destination() == null
                    && (repeats || check.searches().alwaysRerun());
            Judgement seen = session.plain(warm, detail.files(), earlier, early::after);
            early.end();
            Judgement plain = confirms && seen.needsConfirming() ? session.confirm(seen, detail.files()) : seen;
            Draft draft = new Draft(session, plain, detail);
            remarks(seen, plain, earlier).forEach(draft::remark);
            if (detail.rows() && Agreed.of(plain) != null) {
                // The reference is in the database, which closes with the bench.
                Stream.ofNullable(plain.truth()).forEach(truth -> Session.output((Result.Produced) truth));
            }
            if (plain.failed().isEmpty()) {
                search(session, plain, draft, early);
                if (hunt != null) {
                    hunt(hunt, plain, draft, soFar);
                }
            }
            return draft.finish();
        }
    }

    private static List<String> remarks(Judgement seen, Judgement plain, Earlier earlier) {
        List<String> remarks = new ArrayList<>();
        plain.results().stream()
                .filter(result -> result.equals(earlier.resultOf(result.side())))
                .forEach(result -> remarks.add(result.side().title() + " was not run again."));
        if (plain.needsConfirming()) {
            remarks.add("This is yet to be confirmed in new JVMs.");
        } else if (seen.needsConfirming() && plain.verdict().agrees()) {
            remarks.add("A first try in reused JVMs did not agree, and new ones did. If a job may differ from itself,"
                    + " --stress shows it.");
        }
        return remarks;
    }

    private void search(Session session, Judgement plain, Draft draft, HeadStart early) {
        Searches searches = session.check().searches();
        List<Stress.Examination> examined = List.of();
        if (searches.stress() != null) {
            examined = Stress.examine(session, searches.stress(), plain, early);
            draft.stressed(examined.stream()
                    .flatMap(examination -> examination.trials().stream())
                    .toList());
        }
        if (searches.shrinkBudget() != null && draft.verdict() == Verdict.DIFFERENT) {
            Path folder = workspace.folder("shrunk");
            try {
                draft.shrunk(new Shrinking(session, searches.shrinkBudget()).shrink(plain, examined, folder), folder);
            } catch (CompareException e) {
                draft.remark("The input was not shrunk: " + e.getMessage());
            }
        }
    }

    private static void hunt(Hunt hunt, Judgement plain, Draft draft, Consumer<Outcome> soFar) {
        if (!draft.verdict().agrees()) {
            draft.remark("Nothing was hunted, since the input shows a fault as it is.");
            return;
        }
        HuntReport report = hunt.run(plain, interim -> {
            Path cases = hunt.writeCases();
            draft.hunted(interim, cases);
            Outcome outcome = draft.finish();
            soFar.accept(new Outcome(outcome.comparison(), outcome.unmet(), Map.of("found", cases), plain));
        });
        draft.hunted(report, hunt.writeCases());
    }

    private void expectSize(Check check) {
        Stream<Inputs> own = check.sides().stream()
                .flatMap(side ->
                        side instanceof JobSide job ? Stream.of(job.job().inputs()) : Stream.empty());
        long bytes = Stream.concat(Stream.of(check.inputs()), own)
                .flatMap(inputs -> inputs.byName().values().stream())
                .filter(input -> !RemoteFiles.isUri(input.given()))
                .flatMap(input -> input.files().stream())
                .mapToLong(file -> file.toFile().length())
                .sum();
        Task task = check.setting().task();
        long rows = task == null
                ? 0
                : requireNonNullElse(task.staging().generating().rows(), 0L);
        workspace.expectLargeInput(bytes > LARGE_BYTES || rows > LARGE_ROWS);
    }
}
