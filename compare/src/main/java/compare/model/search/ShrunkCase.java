package compare.model.search;

import compare.model.Difference;
import java.util.List;

/**
 * The smallest input found that still shows a mismatch.
 *
 * @param minimal false where the time budget ended the search
 * @param difference between the two answers on this input
 */
public record ShrunkCase(
        List<Input> inputs,
        long originalRows,
        long rows,
        boolean minimal,
        List<Answer> answers,
        Difference difference) {
    /** One input file and its first records, the header included. */
    public record Input(String name, List<String> lines) {}

    /** The first rows of one side's answer. */
    public record Answer(String source, List<String> lines) {}
}
