package compare.app.options.search;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether a mismatch's input is cut down, and for how long. */
public final class ShrinkOptions {
    @Option(names = "--shrink", description = "On a mismatch, cut the input down to a few rows that still show it.")
    private boolean shrink;

    @Option(
            names = "--shrink-budget",
            paramLabel = "TIME",
            description = "When to stop and keep the best so far. Default: 3m.")
    private @Nullable Duration budget;

    /** Null where nothing is to be shrunk. */
    public @Nullable Duration budget() {
        return shrink ? requireNonNullElse(budget, Duration.ofMinutes(3)) : budget;
    }
}
