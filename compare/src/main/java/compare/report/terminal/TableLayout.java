package compare.report.terminal;

import compare.report.content.Block;
import compare.report.content.Table;
import compare.report.content.Table.Cell;
import compare.report.content.Table.Kind;
import compare.report.content.Table.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits a table to the screen, by wrapping its widest columns of text. */
public final class TableLayout {
    private static final String GAP = "  ";
    private static final int NARROWEST = 10;

    private final Table table;
    private final Screen screen;
    private final String indent;
    private final int[] widths;

    public TableLayout(Table table, Screen screen) {
        this.table = table;
        this.screen = screen;
        this.indent = table.rows().stream().anyMatch(Row::heading) ? GAP : "";
        this.widths = new int[table.columns().size()];
        for (Row row : Stream.concat(Stream.of(header()), table.rows().stream()).toList()) {
            int measured = row.cells().size() == widths.length
                    ? widths.length
                    : row.cells().size() - 1;
            for (int column = 0; column < measured; column++) {
                widths[column] = Math.max(
                        widths[column],
                        Math.min(Screen.WIDTH, Screen.width(text(row.cells().get(column)))));
            }
        }
        narrow();
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        if (table.headed()) {
            lines(header()).forEach(line -> lines.add(screen.paint(Block.Tone.MUTED, line)));
        }
        for (Row row : table.rows()) {
            if (row.heading()) {
                if (!table.headed() && !lines.isEmpty()) {
                    lines.add("");
                }
                Screen.wrap(text(row.cells().get(0)), Screen.WIDTH).forEach(line -> lines.add(screen.bold(line)));
            } else {
                lines.addAll(lines(row));
            }
        }
        return lines;
    }

    private Row header() {
        return new Row(table.columns().stream()
                .map(column -> new Cell(column.name(), Block.Tone.PLAIN, List.of()))
                .toList());
    }

    private void narrow() {
        while (start(widths.length) - GAP.length() > Screen.WIDTH) {
            Optional<Integer> widest = IntStream.range(0, widths.length)
                    .filter(column -> table.columns().get(column).kind() != Kind.FIGURE && widths[column] > NARROWEST)
                    .boxed()
                    .max(Comparator.comparingInt(column -> widths[column]));
            if (widest.isEmpty()) {
                return;
            }
            widths[widest.get()]--;
        }
    }

    private int start(int column) {
        return indent.length() + Arrays.stream(widths, 0, column).sum() + column * GAP.length();
    }

    private List<String> lines(Row row) {
        List<StringBuilder> lines = new ArrayList<>();
        for (int column = 0; column < row.cells().size(); column++) {
            Cell cell = row.cells().get(column);
            boolean spans = column == row.cells().size() - 1 && row.cells().size() < widths.length;
            Kind kind = spans ? Kind.WORDS : table.columns().get(column).kind();
            int width = spans ? Math.max(NARROWEST, Screen.WIDTH - start(column)) : widths[column];
            List<String> pieces = kind == Kind.DATA ? Screen.cut(text(cell), width) : Screen.fit(text(cell), width);
            for (int index = 0; index < pieces.size(); index++) {
                if (index == lines.size()) {
                    lines.add(new StringBuilder());
                }
                String piece = pieces.get(index);
                int from = start(column) + (kind == Kind.FIGURE ? width - Screen.width(piece) : 0);
                StringBuilder line = lines.get(index);
                line.append(Screen.padding(line.toString(), from)).append(screen.paint(cell.tone(), piece));
            }
        }
        return lines.stream().map(line -> line.toString().stripTrailing()).toList();
    }

    private String text(Cell cell) {
        return (cell.bars().isEmpty() ? "" : screen.bars(cell.bars()) + " ") + screen.safe(cell.text());
    }
}
