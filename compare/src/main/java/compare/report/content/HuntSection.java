package compare.report.content;

import static compare.model.text.Figures.count;
import static java.util.stream.Collectors.joining;

import compare.model.search.HuntReport;
import compare.model.search.HuntReport.Find;
import compare.model.text.Figures;
import compare.report.content.Block.Listing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What {@code --hunt} found, and how far it looked. */
final class HuntSection {
    private static final int MOST_REFUSALS = 4;

    private HuntSection() {}

    static List<Block> of(HuntReport hunt) {
        List<Block> blocks = new ArrayList<>();
        for (int number = 1; number <= hunt.finds().size(); number++) {
            blocks.addAll(find(number, hunt.finds().get(number - 1)));
        }
        blocks.add(new Block.Heading("The hunt, with seed " + hunt.seed()));
        blocks.addAll(Block.Notes.of(notes(hunt)));
        return blocks;
    }

    private static List<Block> find(int number, Find find) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Heading(
                "Find " + number + (find.malformed() ? ", on malformed input" : "") + ": " + find.cause()));
        if (!find.minimal()) {
            blocks.add(new Block.Paragraph("The budget ran out with " + count(find.records(), "record") + " left."));
        }
        find.inputs().forEach(input -> blocks.add(new Listing(input.name() + ":", input.lines())));
        find.answers()
                .forEach(answer -> blocks.add(new Listing(
                        answer.failed() ? answer.side() + " failed:" : "Answer of " + answer.side() + ":",
                        answer.lines().isEmpty() ? List.of("(no rows)") : answer.lines())));
        return blocks;
    }

    private static List<String> notes(HuntReport hunt) {
        List<String> notes = new ArrayList<>();
        String ending = switch (hunt.ending()) {
            case NOTHING_LEFT -> "and then had nothing left to try.";
            case ENOUGH_FOUND -> "and stopped with these finds. Mend them, and hunt again.";
            case OUT_OF_BUDGET -> "and then its budget ran out. A larger --hunt-budget tries more.";
            case STOPPED -> "and was stopped.";
        };
        notes.add("It made " + count(hunt.runs(), "run") + ", " + ending);
        if (hunt.finds().isEmpty() && hunt.trials() > 0) {
            notes.add("Trials by kind: "
                    + hunt.tried().entrySet().stream()
                            .map(kind -> kind.getKey() + " " + Figures.number(kind.getValue()))
                            .collect(joining(", "))
                    + ".");
        }
        if (hunt.finds().isEmpty() && !hunt.keys().isEmpty()) {
            notes.add("Taken for the key: " + String.join(", ", hunt.keys()) + ".");
        }
        if (hunt.finds().isEmpty() && !hunt.refused().isEmpty()) {
            int more = hunt.refused().size() - MOST_REFUSALS;
            notes.add(Stream.concat(
                            hunt.refused().stream().limit(MOST_REFUSALS),
                            more > 0 ? Stream.of("and " + more + " more") : Stream.empty())
                    .collect(joining("; ", "Nothing could be compared, as when every side fails, where ", ".")));
        }
        if (hunt.unconfirmed() > 0) {
            notes.add(count(hunt.unconfirmed(), "difference")
                    + " did not come back in fresh JVMs. --stress tells whether a job differs from itself.");
        }
        hunt.reach().stream()
                .filter(reach -> hunt.ending() != HuntReport.Ending.ENOUGH_FOUND
                        && (reach.branches() > 0 || !reach.missedLines().isEmpty()))
                .forEach(reach -> notes.add("Reached in the classes of " + reach.side() + ": "
                        + reach.branchesReached() + " of " + reach.branches() + " branches."
                        + (reach.missedLines().isEmpty()
                                ? ""
                                : " No trial got through " + String.join(" ", reach.missedLines()) + ".")));
        return notes;
    }
}
