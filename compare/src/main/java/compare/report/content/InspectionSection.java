package compare.report.content;

import compare.model.Inspection;
import compare.report.content.Block.Tone;
import compare.report.content.Table.Cell;
import compare.report.content.Table.Column;
import compare.report.content.Table.Row;
import compare.text.Figures;
import compare.text.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Jobs that ran elsewhere. Each stands alone, and nothing is summed over them. */
public final class InspectionSection {
    private static final int NAME_LENGTH = 120;

    private InspectionSection() {}

    public static List<Block> overview(Inspection inspection) {
        List<Lane> lanes = Lane.of(inspection);
        List<Row> rows = new ArrayList<>();
        String log = null;
        for (int index = 0; index < lanes.size(); index++) {
            Inspection.Job job = inspection.jobs().get(index);
            if (!job.log().equals(log)) {
                log = job.log();
                rows.add(Row.of(log));
            }
            rows.add(Row.of(
                    Cell.of(lanes.get(index).label()),
                    Cell.of(job.status(), lanes.get(index).failed() ? Tone.BAD : Tone.GOOD),
                    Cell.of(Visible.clip(job.name(), NAME_LENGTH))));
        }
        return List.of(
                new Block.Banner(
                        Tone.PLAIN,
                        "INSPECTED",
                        Figures.count(lanes.size(), "job") + " that ran elsewhere.",
                        "A log holds no results, so none were compared."),
                new Table(List.of(Column.words("job"), Column.words("status"), Column.words("name")), rows));
    }

    /** All jobs in one group, so that they are drawn side by side and on one scale. */
    public static List<Lane.Group> groups(Inspection inspection) {
        return List.of(new Lane.Group("", Lane.of(inspection), List.of()));
    }

    public static List<Block> findings(Inspection inspection) {
        List<Lane> lanes = Lane.of(inspection);
        return IntStream.range(0, lanes.size())
                .mapToObj(index -> VerdictSection.findings(
                        lanes.get(index).label() + ": ",
                        inspection.jobs().get(index).findings()))
                .flatMap(List::stream)
                .toList();
    }
}
