package compare.check.hunt;

import static org.assertj.core.api.Assertions.assertThat;

import compare.Engines;
import compare.check.hunt.Corpus.Pair;
import compare.check.hunt.Corpus.Part;
import compare.model.Comparison;
import compare.model.search.HuntReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Hunts the corpus on the real engines. */
@Tag("heavy")
class CorpusIT {
    private static final int MOST_RECORDS = 4;

    @TempDir
    Path folder;

    private record Result(Pair pair, HuntReport hunt, double seconds) {
        boolean isRight() {
            return pair.part() == Part.RIGHT
                    ? hunt.finds().isEmpty() && hunt.trials() > 0
                    : !hunt.finds().isEmpty() && hunt.finds().get(0).records() <= MOST_RECORDS;
        }

        @Override
        public String toString() {
            HuntReport.Find find = hunt.finds().isEmpty() ? null : hunt.finds().get(0);
            return String.format(
                    Locale.ROOT,
                    "%-44s %-9s %-5s %2s records %3d runs %5.0f s  %s",
                    pair,
                    pair.part(),
                    find == null ? "none" : "found",
                    find == null ? "-" : find.records(),
                    hunt.runs(),
                    seconds,
                    find == null ? hunt.ending() : find.cause());
        }
    }

    /** The budget is one that no machine uses up, so the same runs are made on each. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "orders/cap-inside-a-rare-branch",
                "accounts/inner-join-for-left",
                "scores/row-number-for-rank",
                "scores/nulls-sort-last",
                "requests/status-limit-included",
                "tags/as-it-is"
            })
    void aSlipIsFoundInFewRunsAndARightPairRaisesNoAlarm(String name) throws IOException {
        Result result = hunt(Corpus.pair(name), "2h");

        assertThat(result.isRight()).as(result.toString()).isTrue();
        assertThat(result.hunt.runs()).isLessThan(60);
    }

    /** COMPARE_CORPUS is a pattern for the pairs' names, and COMPARE_CORPUS_BUDGET replaces the default budget. */
    @Test
    @EnabledIfEnvironmentVariable(named = "COMPARE_CORPUS", matches = ".+")
    void nineInTenSlipsAreFound() throws IOException {
        List<Result> results = new ArrayList<>();
        for (Pair pair : Corpus.pairs()) {
            if (pair.name().matches(System.getenv("COMPARE_CORPUS"))) {
                results.add(hunt(pair, System.getenv().getOrDefault("COMPARE_CORPUS_BUDGET", "1m")));
                System.out.println(results.get(results.size() - 1));
            }
        }
        for (Part part : Part.values()) {
            System.out.println(part + ": " + count(results, Set.of(part), true) + " of "
                    + count(results, Set.of(part), false) + (part == Part.RIGHT ? " raised no alarm" : " found"));
        }

        Set<Part> slips = Set.of(Part.TUNED, Part.SET_ASIDE);
        assertThat(10 * count(results, slips, true)).isGreaterThanOrEqualTo(9 * count(results, slips, false));
        assertThat(results)
                .filteredOn(result -> result.pair.part() == Part.RIGHT)
                .allMatch(Result::isRight);
    }

    private static long count(List<Result> results, Set<Part> parts, boolean onlyRight) {
        return results.stream()
                .filter(result -> parts.contains(result.pair.part()) && (!onlyRight || result.isRight()))
                .count();
    }

    private Result hunt(Pair pair, String budget) throws IOException {
        Path home = Files.createDirectories(folder.resolve(pair.name()));
        List<String> arguments = new ArrayList<>(pair.write(home));
        arguments.addAll(List.of("--hunt-budget", budget, "--hunt-finds", "1"));
        long start = System.nanoTime();
        Comparison comparison = Engines.run(home, arguments.toArray()).comparison();
        assertThat(comparison.hunt())
                .as("%s must agree on its sample: %s", pair, comparison)
                .isNotNull();
        return new Result(pair, comparison.hunt(), (System.nanoTime() - start) / 1e9);
    }
}
