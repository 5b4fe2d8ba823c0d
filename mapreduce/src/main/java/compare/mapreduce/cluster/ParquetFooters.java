package compare.mapreduce.cluster;

import compare.common.cluster.ClusterService.StoredColumn;
import compare.common.cluster.ClusterService.StoredTable;
import compare.common.workload.ColumnType;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Learns the columns and the rows of Parquet files without reading their data. */
final class ParquetFooters {
    private ParquetFooters() {}

    static Optional<StoredTable> describe(Configuration configuration, List<String> files) {
        Set<MessageType> schemas = new LinkedHashSet<>();
        long rows = 0;
        for (String location : files) {
            try {
                HadoopInputFile file = HadoopInputFile.fromPath(new Path(location), configuration);
                try (InputStream start = file.newStream()) {
                    if (!Arrays.equals(start.readNBytes(ParquetFileWriter.MAGIC.length), ParquetFileWriter.MAGIC)) {
                        return Optional.empty();
                    }
                }
                try (ParquetFileReader reader = ParquetFileReader.open(file)) {
                    schemas.add(reader.getFileMetaData().getSchema());
                    rows += reader.getRecordCount();
                }
            } catch (IOException | RuntimeException e) {
                throw Patience.problem("Cannot read " + location, e);
            }
        }
        List<StoredColumn> columns = schemas.iterator().next().getFields().stream()
                .map(field -> new StoredColumn(field.getName(), sharedType(field, schemas)))
                .toList();
        return Optional.of(new StoredTable(columns, rows));
    }

    private static @Nullable ColumnType sharedType(Type field, Set<MessageType> schemas) {
        ColumnType type = type(field);
        boolean shared = schemas.stream()
                .allMatch(schema -> schema.containsField(field.getName())
                        && Objects.equals(type(schema.getType(field.getName())), type));
        return shared ? type : null;
    }

    private static @Nullable ColumnType type(Type field) {
        if (!field.isPrimitive() || field.isRepetition(Type.Repetition.REPEATED)) {
            return null;
        }
        LogicalTypeAnnotation meaning = field.getLogicalTypeAnnotation();
        if (meaning instanceof DecimalLogicalTypeAnnotation decimal) {
            return decimal.getPrecision() <= ColumnType.MAX_DIGITS
                    ? ColumnType.decimal(decimal.getPrecision(), decimal.getScale())
                    : null;
        }
        boolean plain = meaning == null || (meaning instanceof IntLogicalTypeAnnotation integer && integer.isSigned());
        return switch (field.asPrimitiveType().getPrimitiveTypeName()) {
            case INT32 ->
                plain ? ColumnType.INT : LogicalTypeAnnotation.dateType().equals(meaning) ? ColumnType.DATE : null;
            case INT64 -> plain ? ColumnType.LONG : null;
            case DOUBLE -> ColumnType.DOUBLE;
            case BINARY -> LogicalTypeAnnotation.stringType().equals(meaning) ? ColumnType.TEXT : null;
            case BOOLEAN, FLOAT, INT96, FIXED_LEN_BYTE_ARRAY -> null;
        };
    }
}
