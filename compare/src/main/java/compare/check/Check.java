package compare.check;

import compare.check.expect.Expectations;
import compare.common.CompareException;
import compare.match.Equality;
import compare.side.BuiltInSide;
import compare.side.JobSide;
import compare.side.Setting;
import compare.side.Side;
import compare.side.job.Inputs;
import compare.table.options.ReadOptions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is to be compared, and how. The command line, suites, assignments and the Java API all build one.
 *
 * @param inputs shared by the sides; a workload without any generates its data
 * @param truth what every side is checked against; without one the sides are checked against each other
 * @param keepsOutputs whether what the jobs wrote belongs beside the report
 */
public record Check(
        Inputs inputs,
        List<Side> sides,
        @Nullable Side truth,
        Equality equality,
        Expectations expectations,
        Searches searches,
        Setting setting,
        boolean keepsOutputs,
        Recipe recipe) {
    public Check {
        if (sides.isEmpty()) {
            throw new CompareException("A check needs at least one side.");
        }
    }

    /** Outputs that exist, against each other. */
    public static Check ofFiles(List<Side> sides, Equality equality, List<String> arguments) {
        return new Check(
                new Inputs(Map.of()),
                sides,
                null,
                equality,
                Expectations.NONE,
                Searches.NONE,
                new Setting(null, ReadOptions.DEFAULT, Duration.ZERO, 0, null),
                false,
                () -> arguments);
    }

    /** The key whose records the sides' engines keep. */
    public @Nullable String tracedKey() {
        return sides.stream()
                .flatMap(side -> side instanceof JobSide job
                        ? job.job().tunings().values().stream()
                        : side instanceof BuiltInSide builtIn ? Stream.of(builtIn.tuning()) : Stream.empty())
                .flatMap(tuning -> Stream.ofNullable(tuning.trace()))
                .findFirst()
                .orElse(null);
    }

    /** The same check on other inputs, and against what is right for those. */
    public Check on(Inputs other, @Nullable Side right) {
        return new Check(other, sides, right, equality, expectations, searches, setting, keepsOutputs, recipe);
    }
}
