package compare.workload.generate;

import static java.util.stream.Collectors.joining;

import compare.host.database.Database;
import compare.table.Field;
import compare.table.Source;
import compare.table.options.DecimalMark;
import java.util.List;

/** Rows computed from their number, {@code id}. The first column is the key, unless the table is a text. */
public final class GeneratedTable implements Source {
    private final String ids;
    private final List<Formula> formulas;

    public record Formula(String name, String type, String sql) {}

    /** @param ids a relation with the column {@code id} */
    GeneratedTable(String ids, Formula... formulas) {
        this.ids = ids;
        this.formulas = List.of(formulas);
    }

    @Override
    public Description description() {
        List<Field> fields = formulas.stream()
                .map(formula -> new Field(formula.name(), formula.type()))
                .toList();
        return new Description("the generated data", "generated", 0, fields, List.of(), false, DecimalMark.POINT);
    }

    @Override
    public long load(Database database, String table, List<Integer> columns) {
        String selection = columns.stream()
                .map(column -> "CAST(%s AS %s) AS %s"
                        .formatted(
                                formulas.get(column).sql(), formulas.get(column).type(), Field.sql(column)))
                .collect(joining(", "));
        database.execute("CREATE OR REPLACE TEMP TABLE %s AS SELECT %s FROM %s".formatted(table, selection, ids));
        return 0;
    }

    @Override
    public String place(long row) {
        return "the generated data, row " + (row + 1);
    }
}
