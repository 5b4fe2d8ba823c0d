package compare.mapreduce.table;

import compare.common.workload.Column;
import compare.common.workload.ColumnType;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Passes columns from the driver to the tasks. */
final class Columns {
    private Columns() {}

    static void set(Configuration configuration, String property, List<Column> columns) {
        configuration.setStrings(property, columns.stream().map(Columns::spell).toArray(String[]::new));
    }

    static List<Column> get(Configuration configuration, String property) {
        return configuration.getStringCollection(property).stream()
                .map(Columns::parse)
                .toList();
    }

    private static String spell(Column column) {
        ColumnType type = column.type();
        return column.name() + " " + type.kind() + " " + type.precision() + " " + type.scale();
    }

    private static Column parse(String spelled) {
        String[] parts = spelled.split(" ", -1);
        return new Column(
                parts[0],
                new ColumnType(
                        ColumnType.Kind.valueOf(parts[1]), Integer.parseInt(parts[2]), Integer.parseInt(parts[3])));
    }
}
