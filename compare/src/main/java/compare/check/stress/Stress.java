package compare.check.stress;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import compare.check.Judgement;
import compare.check.Session;
import compare.check.shrink.Mismatch;
import compare.common.CompareException;
import compare.common.Engine;
import compare.common.Labelled;
import compare.common.probe.Condition;
import compare.common.probe.Occurrence;
import compare.host.Lanes;
import compare.match.Equality;
import compare.match.Output;
import compare.model.Difference;
import compare.model.Verdict;
import compare.model.search.StressGrid;
import compare.model.search.StressGrid.Trial;
import compare.side.JobSide;
import compare.side.Result;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Runs one job again under each condition, and compares each answer with that of its plain run. */
public final class Stress {
    private final Session session;
    private final JobSide side;
    private final Result.Produced plain;
    private final Equality equality;
    private final WarmRuns warmRuns;

    interface WarmRuns {
        CompletableFuture<Result> under(Set<Condition> conditions);
    }

    /** One run under some conditions; under none, it is the job against itself. */
    private record Rerun(
            Set<Condition> conditions,
            Result result,
            @Nullable Mismatch answers) {
        boolean wentWrong() {
            return answers == null || !answers.difference().verdict().agrees();
        }

        /** Null where the two answers are the very same, or there is no second one. */
        @Nullable
        Difference difference() {
            return answers == null || answers.difference().verdict() == Verdict.IDENTICAL ? null : answers.difference();
        }
    }

    /** One job's trials, and the first other answer that it gave, if any. */
    public record Examination(
            JobSide side, List<Trial> trials, @Nullable Change change) {}

    public record Change(Set<Condition> conditions, Mismatch mismatch) {}

    private Stress(Session session, Equality equality, Result.Produced plain, WarmRuns warmRuns) {
        this.session = session;
        this.plain = plain;
        side = (JobSide) plain.side();
        this.equality = equality;
        this.warmRuns = warmRuns;
    }

    /** Asks for the runs that {@link #examine} is likely to need. What it makes of them is thrown away. */
    static void scout(Session session, StressPlan plan, Result.Produced plain, WarmRuns runs) {
        Stress stress = new Stress(session, session.check().equality().forRerun(), plain, runs);
        List<Set<Condition>> bundles = plan.bundles(plain.measurements().keySet());
        if (!bundles.isEmpty() && !stress.rerun(Set.of(), true).wentWrong()) {
            bundles.forEach(bundle -> stress.takeApart(stress.rerun(bundle, true)));
        }
    }

    /** Examines every job of the plain run, side by side. */
    public static List<Examination> examine(Session session, StressPlan plan, Judgement plain, HeadStart early) {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<CompletableFuture<Examination>> started = plain.produced().stream()
                    .filter(result -> result.side() instanceof JobSide)
                    .map(result -> CompletableFuture.supplyAsync(
                            () -> new Stress(
                                            session,
                                            session.forRerun(plain, result.side()),
                                            result,
                                            conditions -> early.take(result.side(), conditions))
                                    .examine(plan, threads),
                            threads))
                    .toList();
            List<Examination> examined = started.stream().map(Lanes::await).toList();
            if (examined.stream().allMatch(examination -> examination.trials().isEmpty())) {
                throw new CompareException("No job here calls the engine of the condition " + label(plan.only())
                        + ", so it cannot occur. Name a condition of the engine that runs.");
            }
            return examined;
        } finally {
            threads.shutdownNow();
        }
    }

    private Examination examine(StressPlan plan, Executor threads) {
        Set<Engine> engines = plain.measurements().keySet();
        List<Set<Condition>> bundles =
                plan.bundles(engines.isEmpty() && side.namedAfter() != null ? Set.of(side.namedAfter()) : engines);
        if (bundles.isEmpty() && !plan.only().isEmpty()) {
            return new Examination(side, List.of(), null);
        }
        Rerun repeat = confirmed(rerun(Set.of(), true));
        List<Trial> trials = new ArrayList<>(List.of(repeated(repeat)));
        if (repeat.wentWrong() || engines.isEmpty()) {
            String reason = repeat.wentWrong() ? "the job differs from itself" : "no job was measured";
            bundles.stream()
                    .flatMap(Set::stream)
                    .sorted()
                    .forEach(condition -> trials.add(sound(condition, StressGrid.Result.NOT_TRIED, reason, null)));
            return new Examination(side, trials, null);
        }
        // A new JVM confirms each find while the warm one goes on.
        List<CompletableFuture<Rerun>> confirming = bundles.stream()
                .flatMap(bundle -> takeApart(rerun(bundle, true)).stream())
                .map(seen -> CompletableFuture.supplyAsync(() -> confirmed(seen), threads))
                .toList();
        List<Rerun> reruns = confirming.stream().map(Lanes::await).toList();
        trials.addAll(trials(reruns));
        return new Examination(
                side,
                trials,
                reruns.stream()
                        .filter(rerun -> rerun.wentWrong() && rerun.answers() != null)
                        .map(rerun -> new Change(rerun.conditions(), requireNonNull(rerun.answers())))
                        .findFirst()
                        .orElse(null));
    }

    private List<Trial> trials(List<Rerun> reruns) {
        Set<Condition> culprits = EnumSet.noneOf(Condition.class);
        reruns.stream().filter(Rerun::wentWrong).forEach(rerun -> culprits.addAll(rerun.conditions()));
        SortedMap<List<Condition>, Trial> ordered = new TreeMap<>(
                Comparator.<List<Condition>>comparingInt(List::size).thenComparing(conditions -> conditions.get(0)));
        for (Rerun rerun : reruns) {
            if (rerun.wentWrong()) {
                ordered.put(List.copyOf(rerun.conditions()), wrong(rerun, culprits));
            } else {
                rerun.conditions()
                        .forEach(condition -> ordered.putIfAbsent(List.of(condition), held(rerun, condition)));
            }
        }
        return List.copyOf(ordered.values());
    }

    private Rerun rerun(Set<Condition> conditions, boolean warm) {
        session.workspace().progress("Stressing " + side.title() + ": " + label(conditions));
        Result result = warm
                ? Lanes.await(warmRuns.under(conditions))
                : session.run(side, session.check().inputs(), session.attempt(conditions, false));
        if (!(result instanceof Result.Produced produced)) {
            return new Rerun(conditions, result, null);
        }
        Output first = Session.output(plain).named("plain run");
        Output again = Session.output(produced).named(conditions.isEmpty() ? "second run" : label(conditions));
        return new Rerun(
                conditions,
                result,
                new Mismatch(
                        first,
                        again,
                        session.compareReruns(first, again, equality).leading()));
    }

    /**
     * What went wrong in a reused JVM counts only once it has in a new one. Two answers that agree by chance would hide
     * a job that differs from itself, so that is given a second try.
     */
    private Rerun confirmed(Rerun seen) {
        if (!seen.wentWrong() || !seen.result().warm()) {
            return seen;
        }
        Rerun fresh = rerun(seen.conditions(), false);
        return fresh.wentWrong() || !seen.conditions().isEmpty() ? fresh : rerun(Set.of(), false);
    }

    /** Of a bundle that went wrong, each condition alone; and if none is to blame alone, the fewest that are together. */
    private List<Rerun> takeApart(Rerun bundle) {
        if (!bundle.wentWrong() || bundle.conditions().size() == 1) {
            return List.of(bundle);
        }
        List<Rerun> reruns = new ArrayList<>();
        bundle.conditions().forEach(condition -> reruns.add(rerun(Set.of(condition), true)));
        if (reruns.stream().noneMatch(Rerun::wentWrong)) {
            Rerun fewest = bundle;
            for (Condition spared : bundle.conditions()) {
                Set<Condition> rest = EnumSet.copyOf(fewest.conditions());
                rest.remove(spared);
                Rerun fewer = rest.size() > 1 ? rerun(rest, true) : fewest;
                fewest = fewer.wentWrong() ? fewer : fewest;
            }
            reruns.add(fewest);
        }
        return reruns;
    }

    private Trial repeated(Rerun repeat) {
        Engine engine = plain.measurements().isEmpty()
                ? side.namedAfter()
                : Collections.min(plain.measurements().keySet());
        boolean wrong = repeat.wentWrong();
        return new Trial(
                engine,
                StressGrid.REPEAT,
                wrong ? StressGrid.Result.NON_DETERMINISTIC : StressGrid.Result.SAME,
                wrong ? evidence(repeat) : "run again with nothing changed",
                repeat.difference(),
                wrong ? LikelyBugs.NON_DETERMINISTIC : null,
                wrong ? session.check().recipe().underStress(Set.of()) : null,
                side.title());
    }

    private Trial wrong(Rerun rerun, Set<Condition> culprits) {
        return new Trial(
                Collections.min(rerun.conditions()).engine(),
                label(rerun.conditions()),
                rerun.answers() == null ? StressGrid.Result.FAILED : StressGrid.Result.CHANGED,
                evidence(rerun),
                rerun.difference(),
                LikelyBugs.of(rerun.conditions(), culprits),
                session.check().recipe().underStress(rerun.conditions()),
                side.title());
    }

    private Trial held(Rerun rerun, Condition condition) {
        Occurrence occurrence = ((Result.Produced) rerun.result())
                .occurrences().stream()
                        .filter(noted -> noted.condition() == condition)
                        .findFirst()
                        .orElse(new Occurrence(condition, false, "no job was measured"));
        return occurrence.occurred()
                ? sound(condition, StressGrid.Result.SAME, occurrence.evidence(), rerun.difference())
                : sound(condition, StressGrid.Result.NOT_TRIED, occurrence.evidence(), null);
    }

    private Trial sound(Condition condition, StressGrid.Result result, String evidence, @Nullable Difference drift) {
        return new Trial(condition.engine(), condition.label(), result, evidence, drift, null, null, side.title());
    }

    private static String evidence(Rerun rerun) {
        if (rerun.result() instanceof Result.Failed failed) {
            return failed.cause();
        }
        return rerun.conditions().isEmpty()
                ? "two runs with nothing changed gave two answers"
                : ((Result.Produced) rerun.result())
                        .occurrences().stream().map(Occurrence::evidence).collect(joining("; "));
    }

    public static String label(Set<Condition> conditions) {
        return conditions.isEmpty() ? StressGrid.REPEAT : String.join(" + ", Labelled.labels(conditions));
    }
}
