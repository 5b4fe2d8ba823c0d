package compare.check.hunt;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import compare.check.hunt.trial.Kind;
import compare.check.hunt.trial.Reason;
import compare.check.hunt.trial.Reason.Risk;
import compare.check.hunt.trial.Seed;
import compare.check.hunt.trial.Trial;
import compare.model.search.HuntReport.Ending;
import compare.model.text.Figures;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides which trials share a run, and in what order the runs go. */
final class Search {
    private static final int SEEDS = 4;
    private static final int WIDE = 20;
    private static final int CHARACTERS_PER_RUN = 8_000_000;
    private static final int TRIALS_PER_RUN = 12_000;
    /** Trials under one key hide each other's effects, and a join multiplies them. */
    private static final int TRIALS_PER_SHARED_RUN = 400;

    private static final int MIXED_TRIALS = 3_000;
    private static final int MOST_SINGLES = 4;

    /** In order of how much a run is likely to tell. */
    private enum Stage {
        TAME,
        DOUBTFUL,
        ILL_TYPED,
        MIXED,
        SHARED_KEYS,
        NEW_BRANCHES,
        KIND_BY_KIND,
        VALUE_BY_VALUE,
        MALFORMED
    }

    private record Step(Stage stage, int order, Runnable action) {}

    private final Ground ground;
    private final Finds finds;
    private final Random random;
    private final Set<String> reachedBySample;
    private final PriorityQueue<Step> steps =
            new PriorityQueue<>(comparing(Step::stage).thenComparingInt(Step::order));
    private final Map<Kind, Long> tried = new EnumMap<>(Kind.class);
    private final Set<List<Object>> failing = new HashSet<>();
    private final Set<String> refused = new LinkedHashSet<>();
    private final List<Finds.Found> fresh = new ArrayList<>();
    private final Set<Reason> unfit = new HashSet<>();
    private int planned;
    private boolean ownKeys = true;
    private boolean ownKeysTested;
    private long mostRows;

    Search(Ground ground, Finds finds, long seed, Set<String> reachedBySample) {
        this.ground = ground;
        this.finds = finds;
        this.random = new Random(seed);
        this.reachedBySample = reachedBySample;
    }

    Map<Kind, Long> tried() {
        return tried;
    }

    List<String> refused() {
        return List.copyOf(refused);
    }

    Ending run(Consumer<Finds.Found> keeper) {
        List<Seed> seeds =
                Seed.choose(ground.shape(), ground.shape().varied().count() > WIDE ? SEEDS / 2 : SEEDS, random);
        List<List<Trial>> bySeed = seeds.stream().map(ground.trials()::from).toList();
        plan(bySeed.stream().flatMap(List::stream).toList());
        if (!reachedBySample.isEmpty()) {
            later(Stage.NEW_BRANCHES, () -> newBranches(seeds.get(0)));
        }
        later(Stage.SHARED_KEYS, () -> underSampleKeys(bySeed));
        later(Stage.MIXED, () -> mixed(seeds));
        later(Stage.KIND_BY_KIND, () -> kindByKind(seeds.get(0), bySeed.get(0)));
        while (!steps.isEmpty() && !finds.areEnough()) {
            steps.remove().action.run();
            fresh.forEach(keeper);
            fresh.clear();
            if (ground.searchIsOver() && !steps.isEmpty() && !finds.areEnough()) {
                return Ending.OUT_OF_BUDGET;
            }
        }
        return finds.areEnough() ? Ending.ENOUGH_FOUND : Ending.NOTHING_LEFT;
    }

    private void plan(List<Trial> trials) {
        List<Trial> apart = ground.trials().apart(trials);
        for (Risk risk : Risk.values()) {
            List<Trial> alike = apart.stream()
                    .filter(trial -> trial.reason().risk() == risk)
                    .toList();
            queue(Stage.valueOf(risk.name()), alike, TRIALS_PER_RUN);
        }
    }

    /** A later generation leaves out what has failed before. */
    private void planAgain(Stage stage, Stream<Trial> trials) {
        queue(stage, ground.trials().apart(trials.filter(this::isSafe).toList()), TRIALS_PER_RUN);
    }

    private void newBranches(Seed seed) {
        Branches branches = new Branches(ground, reachedBySample, trial -> isSafe(trial) && finds.isWorthTrying(trial));
        planAgain(
                Stage.NEW_BRANCHES,
                branches.beyond(seed).stream().flatMap(kept -> ground.trials().from(kept).stream()));
    }

    /** For jobs that look their keys up, or filter by them. Each trial comes from one of the seeds. */
    private void underSampleKeys(List<List<Trial>> bySeed) {
        List<Trial> trials = IntStream.range(0, bySeed.size())
                .boxed()
                .flatMap(seed -> bySeed.get(seed).stream()
                        .filter(trial -> Math.floorMod(trial.reason().clause().hashCode(), bySeed.size()) == seed))
                .filter(trial -> isSafe(trial) && trial.reason().kind() != Kind.UNMATCHED)
                .toList();
        queue(Stage.SHARED_KEYS, trials, Math.max(TRIALS_PER_SHARED_RUN, trials.size() / 8));
    }

    private void mixed(List<Seed> seeds) {
        planAgain(Stage.MIXED, ground.trials().underConstants(seeds.get(0)).limit(TRIALS_PER_RUN));
        planAgain(
                Stage.MIXED,
                IntStream.range(0, MIXED_TRIALS)
                        .mapToObj(number -> ground.trials().mixed(seeds.get(number % seeds.size()), random)));
    }

    /** Where many trials end in few rows, as with a maximum, one trial can hide all the others. */
    private void kindByKind(Seed seed, List<Trial> all) {
        if (mostRows * 10 < all.size()) {
            List<Trial> trials = new ArrayList<>(ground.trials().alone(seed));
            trials.removeIf(trial -> !isSafe(trial) || trial.reason().concernsText());
            all.stream()
                    .filter(trial -> trial.reason().kind().compareTo(Kind.TIES) <= 0 && isSafe(trial))
                    .forEach(trials::add);
            grouped(ground.trials().apart(trials), Search::sort)
                    .forEach(alike -> queue(Stage.KIND_BY_KIND, alike, TRIALS_PER_RUN));
            queue(Stage.KIND_BY_KIND, all.subList(0, 1), 1);
        }
    }

    private boolean isSafe(Trial trial) {
        return Trial.reasons(trial.rows())
                .allMatch(reason -> reason.risk().compareTo(Risk.DOUBTFUL) <= 0
                        && !failing.contains(sort(reason))
                        && !unfit.contains(reason));
    }

    private void later(Stage stage, Runnable action) {
        steps.add(new Step(stage, planned++, action));
    }

    private void queue(Stage stage, List<Trial> trials, int most) {
        int length = trials.stream()
                .limit(100)
                .mapToInt(trial -> trial.rows().get(0).origin().length())
                .max()
                .orElse(0);
        int perRun = Math.min(most, 1 + CHARACTERS_PER_RUN / (1 + 2 * length));
        for (int from = 0; from < trials.size(); from += perRun) {
            List<Trial> part = trials.subList(from, Math.min(trials.size(), from + perRun));
            later(stage, () -> attempt(stage, part));
        }
    }

    private void attempt(Stage stage, List<Trial> planned) {
        List<Trial> trials = planned.stream()
                .map(trial -> ownKeys ? trial : trial.marked(0))
                .filter(finds::isWorthTrying)
                .toList();
        if (trials.isEmpty()) {
            return;
        }
        Rig.Outcome outcome = ground.attempt(Trial.rows(trials), Figures.count(trials.size(), "trial"));
        mostRows = Math.max(mostRows, outcome.rows());
        switch (outcome.status()) {
            case AGREE -> trials.forEach(this::count);
            case PART -> {
                finds.pursue(trials, outcome).ifPresent(fresh::add);
                trials.stream().filter(trial -> !finds.isWorthTrying(trial)).forEach(this::count);
                later(stage, () -> attempt(stage, trials));
            }
            case UNDECIDED -> isolate(stage, trials);
        }
    }

    private void count(Trial trial) {
        tried.merge(trial.reason().kind(), 1L, Long::sum);
    }

    /** Splits a run that no side survives: by column, then by kind, and last by value. */
    private void isolate(Stage stage, List<Trial> trials) {
        List<Trial> writable = ground.writable(grouped(trials, Reason::clause));
        if (writable.size() < trials.size()) {
            Set<Trial> kept = new HashSet<>(writable);
            trials.stream().filter(trial -> !kept.contains(trial)).forEach(trial -> unfit.add(trial.reason()));
            attempt(stage, trials.stream().filter(kept::contains).toList());
            return;
        }
        if (stage == Stage.TAME && !ownKeysTested) {
            ownKeysTested = true;
            ownKeys = ground.attempt(trials.get(0).rows(), "a key that the sample lacks")
                            .status()
                    != Rig.Status.UNDECIDED;
            if (!ownKeys) {
                refused.add("a key that the sample lacks");
                queue(stage, trials, TRIALS_PER_SHARED_RUN * 4);
                return;
            }
        }
        List<List<Trial>> parts = grouped(trials, reason -> Optional.ofNullable(reason.column()));
        parts = parts.size() > 1 ? parts : grouped(trials, Reason::kind);
        if (parts.size() > 1) {
            // Few of the plausible values fail, and most of the others do.
            boolean mostFail = trials.get(0).reason().risk().compareTo(Risk.ILL_TYPED) >= 0;
            merged(parts, mostFail ? parts.size() : 2).forEach(part -> later(stage, () -> attempt(stage, part)));
            return;
        }
        failing.add(sort(trials.get(0).reason()));
        List<List<Trial>> values = grouped(trials, Reason::clause);
        if (values.size() == 1 || stage == Stage.VALUE_BY_VALUE) {
            refused.add(values.get(0).get(0).reason().clause());
        } else {
            merged(values, MOST_SINGLES)
                    .forEach(part -> later(
                            stage == Stage.MALFORMED ? stage : Stage.VALUE_BY_VALUE,
                            () -> attempt(Stage.VALUE_BY_VALUE, part)));
        }
    }

    private static List<Object> sort(Reason reason) {
        return List.of(Optional.ofNullable(reason.column()), reason.kind(), reason.risk());
    }

    private static List<List<Trial>> grouped(List<Trial> trials, Function<Reason, Object> by) {
        Collection<List<Trial>> groups = trials.stream()
                .collect(groupingBy(trial -> by.apply(trial.reason()), LinkedHashMap::new, toList()))
                .values();
        return List.copyOf(groups);
    }

    private static List<List<Trial>> merged(List<List<Trial>> parts, int most) {
        int count = Math.min(most, parts.size());
        return IntStream.range(0, count)
                .mapToObj(part -> parts.subList(parts.size() * part / count, parts.size() * (part + 1) / count).stream()
                        .flatMap(List::stream)
                        .toList())
                .toList();
    }
}
