package compare.app.options.search;

import compare.check.stress.StressPlan;
import compare.common.probe.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether, and under which conditions, a user's jobs are run again. */
public final class StressOptions {
    @Option(
            names = "--stress",
            description =
                    "Run the jobs again under conditions that a cluster may produce, and check that the answer holds.")
    private boolean stress;

    @Option(
            names = "--stress-reducers",
            description = "Also try other reducer counts, which break correct jobs that need exactly one.")
    private boolean reducers;

    @Option(names = "--stress-locale", description = "Also try another time zone and another locale.")
    private boolean locale;

    @Option(
            names = "--condition",
            paramLabel = "NAME",
            split = ",",
            description = "Try only these conditions, together.")
    private List<Condition> conditions = new ArrayList<>();

    public @Nullable StressPlan plan() {
        Set<Condition> extra = new TreeSet<>(locale ? Set.of(Condition.TIME_ZONE, Condition.LOCALE) : Set.of());
        if (reducers) {
            extra.add(Condition.OTHER_REDUCERS);
        }
        return stress || !extra.isEmpty() || !conditions.isEmpty()
                ? new StressPlan(new TreeSet<>(conditions), extra)
                : null;
    }
}
