package compare.spark.query;

import compare.common.workload.Column;
import compare.common.workload.ColumnType;
import compare.common.workload.StagedTable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.datasources.FileIndex;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.InMemoryFileIndex;
import org.apache.spark.sql.execution.datasources.NoopCache$;
import org.apache.spark.sql.execution.datasources.PartitionSpec;
import org.apache.spark.sql.execution.datasources.parquet.ParquetFileFormat;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StructType;
import scala.Option;
import scala.collection.immutable.HashMap$;
import scala.jdk.javaapi.CollectionConverters;

/** Staged tables and their types, as Spark sees them. */
final class Tables {
    private Tables() {}

    static Dataset<Row> read(SparkSession session, StagedTable table, boolean salted) {
        StructType schema = new StructType();
        List<String> names = new ArrayList<>();
        for (List<Column> part : List.of(table.keyColumns(), table.valueColumns())) {
            for (Column column : part) {
                schema =
                        schema.add(table.storedNames().getOrDefault(column.name(), column.name()), type(column.type()));
                names.add(column.name());
            }
        }
        // Not session.read(), which would take a * or [ in a folder's name for a pattern.
        StructType columns = salted ? schema.add(StagedTable.SALT, DataTypes.IntegerType) : schema;
        FileIndex files = new InMemoryFileIndex(
                session,
                CollectionConverters.asScala(
                                table.files().stream().map(Path::new).toList())
                        .toSeq(),
                HashMap$.MODULE$.empty(),
                Option.apply(columns),
                NoopCache$.MODULE$,
                Option.apply(PartitionSpec.emptySpec()),
                Option.empty());
        Dataset<Row> rows = session.baseRelationToDataFrame(new HadoopFsRelation(
                files,
                new StructType(),
                columns,
                Option.empty(),
                new ParquetFileFormat(),
                HashMap$.MODULE$.empty(),
                session));
        return table.storedNames().isEmpty() ? rows : rows.toDF(names.toArray(String[]::new));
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

    static ColumnType type(DataType type) {
        return type instanceof DecimalType decimal
                ? ColumnType.decimal(decimal.precision(), decimal.scale())
                : Stream.of(ColumnType.INT, ColumnType.LONG, ColumnType.DOUBLE, ColumnType.TEXT, ColumnType.DATE)
                        .filter(plain -> type(plain).equals(type))
                        .findFirst()
                        .orElseThrow();
    }
}
