package compare.report.content;

import compare.model.search.StressGrid;
import compare.model.search.StressGrid.Trial;
import compare.model.text.Visible;
import compare.report.content.Block.Tone;
import compare.report.content.Table.Cell;
import compare.report.content.Table.Column;
import compare.report.content.Table.Row;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code --stress} tried, and what changed an answer. */
public final class StressSection {
    private static final int MOST_ROWS = 5;

    private StressSection() {}

    public static List<Block> grid(@Nullable StressGrid stress) {
        if (stress == null) {
            return List.of();
        }
        List<Row> rows = new ArrayList<>();
        for (String side : stress.trials().stream().map(Trial::title).distinct().toList()) {
            List<Trial> trials = stress.trials().stream()
                    .filter(trial -> trial.title().equals(side))
                    .toList();
            rows.add(Row.of(side));
            trials.forEach(trial -> rows.add(
                    Row.of(Cell.of(trial.condition()), result(trial), Cell.of(Visible.clip(trial.evidence(), 300)))));
        }
        return List.of(
                new Block.Heading("Under stress, with seed " + stress.seed()),
                new Table(List.of(Column.words("condition"), Column.words("answer"), Column.words("evidence")), rows));
    }

    /** Each trial that went wrong. Trials with the same likely bug are told once, with the first one's rows. */
    static List<Block> causes(StressGrid stress, int mostRows) {
        List<Block> blocks = new ArrayList<>();
        Set<String> told = new HashSet<>();
        for (Trial trial : stress.trials()) {
            String bug = Objects.requireNonNullElse(trial.likelyBug(), trial.evidence());
            if (result(trial).tone() == Tone.BAD && told.add(trial.title() + bug)) {
                blocks.add(new Block.Advice(trial.title() + " under " + trial.condition(), bug, trial.replay()));
                if (trial.difference() != null) {
                    blocks.addAll(DifferenceSection.of(trial.difference(), Math.min(mostRows, MOST_ROWS)));
                }
            }
        }
        return blocks;
    }

    private static Cell result(Trial trial) {
        return switch (trial.result()) {
            case SAME -> Cell.of("same", Tone.GOOD);
            case CHANGED -> Cell.of("CHANGED", Tone.BAD);
            case FAILED -> Cell.of("FAILED", Tone.BAD);
            case NON_DETERMINISTIC -> Cell.of("NON-DETERMINISTIC", Tone.BAD);
            case NOT_TRIED -> Cell.of("not tried", Tone.MUTED);
        };
    }
}
