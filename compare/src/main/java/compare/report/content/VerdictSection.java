package compare.report.content;

import static compare.model.text.Figures.count;

import compare.model.Comparison;
import compare.model.Difference;
import compare.model.Finding;
import compare.model.InputSummary;
import compare.model.Run;
import compare.model.Verdict;
import compare.model.search.ShrunkCase;
import compare.model.text.Figures;
import compare.model.text.Visible;
import compare.report.content.Block.Listing;
import compare.report.content.Block.Tone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** The verdict of a comparison, and the evidence for a bad one. */
public final class VerdictSection {
    /** More mismatches than this nearly always repeat one another, so the rest give their totals only. */
    private static final int SAMPLED_DIFFERENCES = 2;

    private VerdictSection() {}

    public static Block banner(Comparison comparison) {
        Verdict verdict = comparison.verdict();
        Tone tone = switch (verdict) {
            case IDENTICAL, WITHIN_TOLERANCE -> Tone.GOOD;
            case DIFFERENT -> Tone.BAD;
            case FAILED -> Tone.DOUBTFUL;
        };
        return new Block.Banner(tone, verdict.name().replace('_', ' '), comparison.summary(), comparison.subject());
    }

    /** What was read from the user's files, and every choice made in reading them. */
    public static List<Block> inputs(Comparison comparison) {
        List<String> notes = new ArrayList<>();
        for (InputSummary input : comparison.inputs()) {
            String columns = input.columns().stream()
                    .map(column -> Visible.key(column.name()) + " (" + column.type()
                            + (column.missing() == 0 ? "" : ", " + Figures.number(column.missing()) + " missing") + ")")
                    .collect(Collectors.joining(", "));
            notes.add("Read " + input.source() + " as " + input.format() + ": " + count(input.rows(), "row")
                    + (input.files() > 1 ? " in " + count(input.files(), "file") : "")
                    + (input.skippedRows() == 0 ? "" : ", " + count(input.skippedRows(), "empty row") + " skipped")
                    + (columns.isEmpty() ? "." : "; " + Visible.clip(columns, 300) + "."));
            notes.addAll(input.notes());
        }
        notes.addAll(Objects.requireNonNullElse(comparison.reliedOn(), List.of()));
        return Block.Notes.of(notes);
    }

    /** Failed runs, differing rows, the conditions that change an answer, and the shrunk input. */
    public static List<Block> evidence(Comparison comparison, int mostRows) {
        List<Block> blocks = new ArrayList<>();
        for (Run run : comparison.runs()) {
            if (run.failure() != null) {
                blocks.add(Listing.of(run.title() + " failed:", run.failure()));
            }
        }
        List<Difference> differences = comparison.differences().stream()
                .sorted(Comparator.comparing(Difference::verdict).reversed())
                .toList();
        for (int index = 0; index < differences.size(); index++) {
            Difference difference = differences.get(index);
            List<Block> section = DifferenceSection.of(difference, mostRows);
            blocks.addAll(
                    index < SAMPLED_DIFFERENCES && !difference.verdict().agrees() ? section : section.subList(0, 1));
        }
        if (comparison.stress() != null) {
            blocks.addAll(StressSection.causes(comparison.stress(), mostRows));
        }
        if (comparison.shrunk() != null) {
            blocks.addAll(shrunk(comparison.shrunk(), mostRows));
        }
        if (comparison.hunt() != null) {
            blocks.addAll(HuntSection.of(comparison.hunt()));
        }
        return blocks;
    }

    public static List<Block> findings(String prefix, List<Finding> findings) {
        return findings.stream()
                .<Block>map(finding -> new Block.Advice(
                        prefix + title(finding.kind()),
                        finding.observation() + " " + finding.cause(),
                        finding.command()))
                .toList();
    }

    private static String title(Finding.Kind kind) {
        return switch (kind) {
            case HOT_KEY -> "Hot key";
            case COLLISION -> "Collision";
            case SKEW -> "Skew";
            case HIDDEN_SKEW -> "Combining hides skew";
            case LITTLE_SAVED -> "Little saved";
            case REPARTITION_DEFEATS_COMBINING -> "Combined too late";
            case EMPTY_PARTITIONS -> "Empty partitions";
            case SPILL -> "Spill";
            case JOIN_MULTIPLIES -> "The join multiplies rows";
            case NO_GAIN -> "No gain";
        };
    }

    private static List<Block> shrunk(ShrunkCase shrunk, int mostRows) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Heading("Shrunk from " + count(shrunk.originalRows(), "row") + " to "
                + Figures.number(shrunk.rows()) + (shrunk.minimal() ? "" : ", the best when the time budget ran out")));
        shrunk.inputs().forEach(input -> blocks.add(new Listing(input.name() + ":", input.lines())));
        shrunk.answers()
                .forEach(answer -> blocks.add(new Listing(
                        "Answer of " + answer.source() + ":",
                        answer.lines().isEmpty() ? List.of("(no rows)") : answer.lines())));
        blocks.addAll(DifferenceSection.of(shrunk.difference(), mostRows));
        return blocks;
    }
}
