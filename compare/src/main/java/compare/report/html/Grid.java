package compare.report.html;

import compare.report.content.Block.Tone;
import compare.report.content.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Table} with each cell's column and span beside it, which a template cannot look up. */
record Grid(boolean headed, List<Table.Column> columns, List<Line> lines) {
    record Line(boolean heading, List<Box> cells) {}

    record Box(
            String text,
            Tone tone,
            Table.Kind kind,
            @Nullable Integer span,
            boolean sparkline,
            List<String> bars) {}

    static Grid of(Table table) {
        return new Grid(
                table.headed(),
                table.columns(),
                table.rows().stream().map(row -> line(row, table.columns())).toList());
    }

    private static Line line(Table.Row row, List<Table.Column> columns) {
        List<Box> boxes = new ArrayList<>();
        for (Table.Cell cell : row.cells()) {
            int index = boxes.size();
            boolean spans = index == row.cells().size() - 1 && index < columns.size() - 1;
            boxes.add(new Box(
                    cell.text(),
                    cell.tone(),
                    spans ? Table.Kind.WORDS : columns.get(index).kind(),
                    spans ? columns.size() - index : null,
                    !cell.bars().isEmpty(),
                    cell.bars().stream().map(Scale::percent).toList()));
        }
        return new Line(row.heading(), boxes);
    }
}
