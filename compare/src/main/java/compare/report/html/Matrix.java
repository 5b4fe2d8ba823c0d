package compare.report.html;

import compare.report.content.Buckets;
import compare.report.content.Buckets.Range;
import compare.text.Figures;
import java.util.List;

/**
 * Records from each map task to each reducer, as a heat map. In a large one a cell sums neighbouring tasks.
 *
 * @param small whether the figures fit into the cells
 */
record Matrix(boolean small, List<String> reducers, List<Row> rows) {
    private static final int MOST_CELLS = 16;
    private static final int SMALL = 6;

    record Row(String maps, List<Cell> cells) {}

    record Cell(String figure, String hover, String heat) {}

    static Matrix of(List<List<Long>> records) {
        List<Range> maps = Buckets.of(records.size(), MOST_CELLS);
        List<Range> reducers = Buckets.of(records.get(0).size(), MOST_CELLS);
        Scale scale = Scale.of(maps.stream().flatMap(from -> reducers.stream().map(to -> sum(records, from, to))));
        return new Matrix(
                maps.size() <= SMALL && reducers.size() <= SMALL,
                reducers.stream().map(Range::label).toList(),
                maps.stream()
                        .map(from -> new Row(
                                from.label(),
                                reducers.stream()
                                        .map(to -> cell(sum(records, from, to), from, to, scale))
                                        .toList()))
                        .toList());
    }

    private static Cell cell(long records, Range from, Range to, Scale scale) {
        return new Cell(
                Figures.number(records),
                "map " + from.label() + " to reducer " + to.label() + ": " + Figures.count(records, "record"),
                records == 0 ? "0%" : scale.length(records));
    }

    private static long sum(List<List<Long>> records, Range from, Range to) {
        return from.of(records).stream()
                .flatMap(row -> to.of(row).stream())
                .mapToLong(Long::longValue)
                .sum();
    }
}
