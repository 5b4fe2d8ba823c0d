package compare.spark.query;

import compare.common.workload.Column;
import compare.common.workload.ColumnType;
import compare.common.workload.StagedTable;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** Staged tables and their types, as Spark sees them. */
final class Tables {
    private Tables() {}

    static Dataset<Row> read(SparkSession session, StagedTable table, boolean salted) {
        StructType schema = new StructType();
        for (List<Column> columns : List.of(table.keyColumns(), table.valueColumns())) {
            for (Column column : columns) {
                schema = schema.add(column.name(), type(column.type()));
            }
        }
        return session.read()
                .schema(salted ? schema.add(StagedTable.SALT, DataTypes.IntegerType) : schema)
                // A folder's name may hold * or [.
                .option("__globPaths__", false)
                .parquet(table.files().toArray(String[]::new));
    }

    static DataType type(ColumnType type) {
        return switch (type.kind()) {
            case INT -> DataTypes.IntegerType;
            case LONG -> DataTypes.LongType;
            case DECIMAL -> DataTypes.createDecimalType(type.precision(), type.scale());
            case DOUBLE -> DataTypes.DoubleType;
            case TEXT -> DataTypes.StringType;
            case DATE -> DataTypes.DateType;
        };
    }
}
