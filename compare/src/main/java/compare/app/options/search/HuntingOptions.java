package compare.app.options.search;

import static java.util.Objects.requireNonNullElse;

import compare.check.hunt.HuntOptions;
import compare.common.CompareException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether inputs are searched for on which the sides differ, and which. */
public final class HuntingOptions {
    @Option(names = "--hunt", description = "Search, from your input, for a few records on which the sides differ.")
    private boolean hunt;

    @Option(names = "--hunt-budget", paramLabel = "TIME", description = "When to stop searching. Default: 1m.")
    private @Nullable Duration budget;

    @Option(names = "--hunt-finds", paramLabel = "N", description = "Stop after this many distinct causes. Default: 3.")
    private @Nullable Integer finds;

    @Option(
            names = "--hunt-skip",
            paramLabel = "WHAT",
            split = ",",
            description = "What your data never holds: a kind such as empty or malformed, a column, or COL=KIND.")
    private List<String> skipped = new ArrayList<>();

    /** Null where nothing is to be hunted. */
    public @Nullable HuntOptions options(long seed) {
        if (finds != null && finds < 1) {
            throw new CompareException("--hunt-finds must be 1 or more, not " + finds + ".");
        }
        return hunt || budget != null || finds != null || !skipped.isEmpty()
                ? new HuntOptions(
                        requireNonNullElse(budget, Duration.ofMinutes(1)),
                        requireNonNullElse(finds, 3),
                        List.copyOf(skipped),
                        seed)
                : null;
    }
}
