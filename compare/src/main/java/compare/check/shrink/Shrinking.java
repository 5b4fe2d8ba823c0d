package compare.check.shrink;

import compare.check.Check;
import compare.check.Judgement;
import compare.check.Session;
import compare.check.stress.Stress;
import compare.common.CompareException;
import compare.common.probe.Condition;
import compare.host.Lanes;
import compare.match.Equality;
import compare.match.Output;
import compare.model.search.ShrunkCase;
import compare.side.JobSide;
import compare.side.ReferenceSide;
import compare.side.Result;
import compare.side.Side;
import compare.side.job.Inputs;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Chooses which mismatch to shrink, and says how to look for it again on less input. */
public record Shrinking(Session session, Duration budget) {
    /** Writes the shrunken inputs, and a suite that runs them, into the folder. */
    public ShrunkCase shrink(Judgement plain, List<Stress.Examination> examined, Path folder) {
        Check check = session.check();
        // A job that changes under stress is wrong by itself, so it alone needs to run again.
        boolean keyDiffers = check.tracedKey() != null && plain.pairs().stream().anyMatch(session::differs);
        for (Stress.Examination examination : examined) {
            Stress.Change change = examination.change();
            if (change != null && !keyDiffers) {
                JobSide side = examination.side();
                Equality equality = session.forRerun(plain, side);
                return shrink(
                        Variation.of(side.inputs(session.bench(), check.inputs()), List.of(side)),
                        change.mismatch(),
                        (inputs, warm) ->
                                underStress(side.withoutOwnInputs(), inputs, change.conditions(), equality, warm),
                        change.conditions(),
                        folder);
            }
        }
        Judgement.Pair wrong = plain.pairs().stream()
                .filter(session::differs)
                .filter(pair -> pair.left().side().followsInputs()
                        && pair.right().side().followsInputs())
                .filter(pair -> !check.inputs().byName().isEmpty())
                .findFirst()
                .orElseThrow(
                        () -> new CompareException(
                                plain.mismatch().isPresent()
                                                && plain.pairs().stream().noneMatch(session::differs)
                                        ? "the sides agree on the traced key."
                                        : plain.mismatch().isEmpty()
                                                ? "only a changed answer that repeats can be looked for."
                                                : "that needs a second job on the same input, or --workload with --input, to give the answer for fewer rows."));
        Side left = wrong.left().side();
        Side right = wrong.right().side();
        return shrink(
                Variation.of(check.inputs(), List.of(left, right)),
                mismatch(wrong),
                (inputs, warm) -> (right instanceof ReferenceSide
                                ? session.search(List.of(left), right, inputs, warm)
                                : session.search(List.of(left, right), null, inputs, warm))
                        .pairs().stream().filter(session::differs).findFirst().map(Shrinking::mismatch),
                Set.of(),
                folder);
    }

    private ShrunkCase shrink(
            Variation inputs, Mismatch known, Shrinker.Search search, Set<Condition> conditions, Path folder) {
        Shrinker.Result result = new Shrinker(
                        session.workspace(),
                        budget,
                        known,
                        search,
                        session.check().tracedKey())
                .shrink(inputs, session.check().setting(), folder);
        session.check().recipe().writeCase("shrunk", result.inputs(), conditions, folder.resolve("compare.yaml"));
        return result.shrunk();
    }

    private Optional<Mismatch> underStress(
            Side side, Inputs inputs, Set<Condition> conditions, Equality equality, boolean warm) {
        CompletableFuture<Result> started = side.start(session.bench(), inputs, session.attempt(Set.of(), warm));
        if (warm) {
            // On few rows, taking turns in one worker is quicker than starting a second.
            Lanes.await(started);
        }
        Result second = session.run(side, inputs, session.attempt(conditions, warm));
        if (!(Lanes.await(started) instanceof Result.Produced plain && second instanceof Result.Produced stressed)) {
            return Optional.empty();
        }
        Output left = Session.output(plain).named("plain run");
        Output right = Session.output(stressed).named(Stress.label(conditions));
        return session.differenceOfReruns(left, right, equality).map(found -> new Mismatch(left, right, found));
    }

    private static Mismatch mismatch(Judgement.Pair pair) {
        return new Mismatch(
                Session.output(pair.left()),
                Session.output(pair.right()),
                pair.match().leading());
    }
}
