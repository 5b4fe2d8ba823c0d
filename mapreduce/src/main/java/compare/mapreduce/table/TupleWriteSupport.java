package compare.mapreduce.table;

import static java.util.Objects.requireNonNull;

import compare.common.workload.Column;
import compare.common.workload.ColumnType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/** Turns tuples into typed Parquet rows. */
final class TupleWriteSupport extends WriteSupport<Tuple> {
    private static final long ROW_GROUP_BYTES = 8 << 20;
    private static final int DECIMAL_BYTES = 2 * Long.BYTES;

    private final List<Column> columns;
    private final ByteBuffer decimal = ByteBuffer.allocate(DECIMAL_BYTES);
    private @Nullable RecordConsumer consumer;

    TupleWriteSupport(List<Column> columns) {
        this.columns = columns;
    }

    /** The file is read once and whole, so dictionaries and statistics would only cost time. */
    ParquetWriter<Tuple> open(OutputFile file, Configuration configuration) throws IOException {
        return new WriterBuilder(file)
                .withConf(configuration)
                .withRowGroupSize(ROW_GROUP_BYTES)
                .withMinRowCountForPageSizeCheck(1)
                .withDictionaryEncoding(false)
                .withStatisticsEnabled(false)
                .withSizeStatisticsEnabled(false)
                .build();
    }

    @Override
    @SuppressWarnings("deprecation") // Deprecated, and yet abstract.
    public WriteContext init(Configuration configuration) {
        return new WriteContext(
                new MessageType(
                        "row", columns.stream().map(TupleWriteSupport::field).toList()),
                Map.of());
    }

    private static Type field(Column column) {
        ColumnType type = column.type();
        var field = switch (type.kind()) {
            case INT -> Types.optional(PrimitiveTypeName.INT32);
            case LONG -> Types.optional(PrimitiveTypeName.INT64);
            case DOUBLE -> Types.optional(PrimitiveTypeName.DOUBLE);
            case TEXT -> Types.optional(PrimitiveTypeName.BINARY).as(LogicalTypeAnnotation.stringType());
            case DATE -> Types.optional(PrimitiveTypeName.INT32).as(LogicalTypeAnnotation.dateType());
            case DECIMAL ->
                Types.optional(PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY)
                        .length(DECIMAL_BYTES)
                        .as(LogicalTypeAnnotation.decimalType(type.scale(), type.precision()));
        };
        return field.named(column.name());
    }

    @Override
    public void prepareForWrite(RecordConsumer recordConsumer) {
        consumer = recordConsumer;
    }

    @Override
    public void write(Tuple row) {
        RecordConsumer out = requireNonNull(consumer);
        Fields fields = row.fields();
        out.startMessage();
        for (int index = 0; index < columns.size(); index++) {
            Column column = columns.get(index);
            if (!fields.next().isNull()) {
                out.startField(column.name(), index);
                write(fields, column.type(), out);
                out.endField(column.name(), index);
            }
        }
        out.endMessage();
    }

    private void write(Fields field, ColumnType type, RecordConsumer out) {
        switch (type.kind()) {
            case INT, DATE -> out.addInteger((int) field.number());
            case LONG -> out.addLong(field.number());
            case DOUBLE -> out.addDouble(Double.longBitsToDouble(field.number()));
            case TEXT ->
                out.addBinary(Binary.fromReusedByteArray(field.array(), field.start(), field.end() - field.start()));
            case DECIMAL -> {
                decimal.putLong(0, field.high()).putLong(Long.BYTES, field.number());
                out.addBinary(Binary.fromReusedByteArray(decimal.array()));
            }
        }
    }

    private final class WriterBuilder extends ParquetWriter.Builder<Tuple, WriterBuilder> {
        WriterBuilder(OutputFile file) {
            super(file);
        }

        @Override
        protected WriterBuilder self() {
            return this;
        }

        @Override
        @SuppressWarnings("deprecation") // Deprecated, and yet abstract.
        protected WriteSupport<Tuple> getWriteSupport(Configuration configuration) {
            return TupleWriteSupport.this;
        }
    }
}
