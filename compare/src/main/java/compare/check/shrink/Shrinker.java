package compare.check.shrink;

import static java.util.Objects.requireNonNull;

import compare.common.CompareException;
import compare.common.trace.TracedKey;
import compare.host.Workspace;
import compare.match.Matcher;
import compare.model.search.ShrunkCase;
import compare.model.text.Figures;
import compare.side.Setting;
import compare.side.job.Inputs;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts the inputs down, one after the other, to a few records that still show a mismatch. */
public final class Shrinker {
    private static final int SHOWN_LINES = 20;

    private final Workspace workspace;
    private final Search search;
    private final @Nullable String tracedKey;
    private final long deadline;
    private final Map<String, InputRecords> whole = new LinkedHashMap<>();
    private final Map<String, List<InputRecords.Row>> kept = new LinkedHashMap<>();
    private Mismatch shown;

    /** Runs the jobs on other input, and finds the mismatch if it is still there. */
    public interface Search {
        Optional<Mismatch> on(Inputs inputs, boolean warm);
    }

    /** The case for the report, and its inputs by their paths in the folder. */
    public record Result(ShrunkCase shrunk, Inputs inputs) {}

    /**
     * Starts the clock.
     *
     * @param known the mismatch on the whole input
     */
    public Shrinker(Workspace workspace, Duration budget, Mismatch known, Search search, @Nullable String tracedKey) {
        this.tracedKey = tracedKey;
        this.workspace = workspace;
        this.search = search;
        this.shown = known;
        this.deadline = System.nanoTime() + budget.toNanos();
    }

    public Result shrink(Variation inputs, Setting setting, Path folder) {
        inputs.varied().forEach((name, path) -> whole.put(name, InputRecords.read(name, path, setting)));
        whole.forEach((name, records) -> kept.put(name, records.rows()));
        long originalRows = rows(kept);
        boolean minimal = true;
        for (Map.Entry<String, InputRecords> input : whole.entrySet()) {
            minimal &= minimize(inputs, input.getKey(), input.getValue());
        }
        Inputs written = write(inputs, kept, folder);
        if (rows(kept) < originalRows) {
            shown = search.on(written, false)
                    .orElseThrow(() -> new CompareException("the mismatch on fewer rows did not repeat in new JVMs."));
        }
        List<ShrunkCase.Input> previews = new ArrayList<>();
        whole.forEach((name, records) -> previews.add(new ShrunkCase.Input(
                requireNonNull(written.byName().get(name)).given(),
                records.preview(requireNonNull(kept.get(name)), SHOWN_LINES))));
        List<ShrunkCase.Answer> answers = Stream.of(shown.left(), shown.right())
                .map(output -> new ShrunkCase.Answer(output.source(), Matcher.preview(workspace, output, SHOWN_LINES)))
                .toList();
        return new Result(
                new ShrunkCase(previews, originalRows, rows(kept), minimal, answers, shown.difference()), written);
    }

    private boolean minimize(Variation inputs, String name, InputRecords records) {
        Minimizer<InputRecords.Row> minimizer = new Minimizer<>(
                requireNonNull(kept.get(name)),
                candidate -> stillShows(inputs, name, candidate),
                () -> System.nanoTime() - deadline > 0);
        // The rows that mention a differing key are the likeliest to matter, and save several halvings if they do.
        Stream.concat(
                        Stream.ofNullable(tracedKey).map(key -> new TracedKey(key).firstField()),
                        shown.difference().sample().stream().flatMap(row -> row.key().stream()))
                .filter(part -> part != null && !part.isEmpty())
                .findFirst()
                .map(part -> Pattern.compile(
                        "(?<![\\p{L}\\p{N}])" + Pattern.quote(part) + "(?![\\p{L}\\p{N}])", Pattern.CASE_INSENSITIVE))
                .ifPresent(key -> minimizer.offer(minimizer.best().stream()
                        .filter(row -> key.matcher(records.text(row)).find())
                        .toList()));
        return minimizer.minimize();
    }

    private boolean stillShows(Variation inputs, String name, List<InputRecords.Row> candidate) {
        Map<String, List<InputRecords.Row>> trial = new LinkedHashMap<>(kept);
        trial.put(name, candidate);
        workspace.progress(
                "Shrinking: " + Figures.count(rows(kept), "row") + " show it, trying " + Figures.number(rows(trial)));
        Optional<Mismatch> found;
        try {
            found = search.on(write(inputs, trial, workspace.folder("candidate")), true);
        } catch (CompareException undecided) {
            // Such as two empty answers: these rows do not show the mismatch.
            return false;
        }
        found.ifPresent(mismatch -> {
            shown = mismatch;
            kept.put(name, candidate);
        });
        return found.isPresent();
    }

    private Inputs write(Variation inputs, Map<String, List<InputRecords.Row>> rows, Path folder) {
        return inputs.write(
                folder, (name, home) -> requireNonNull(whole.get(name)).write(requireNonNull(rows.get(name)), home));
    }

    private static long rows(Map<String, List<InputRecords.Row>> rows) {
        return rows.values().stream().mapToLong(List::size).sum();
    }
}
