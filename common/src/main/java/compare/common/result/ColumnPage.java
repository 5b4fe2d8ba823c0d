package compare.common.result;

import compare.common.workload.Column;
import compare.common.workload.ColumnType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridValuesWriter;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;

/** One nullable column's values, in Parquet's plain encoding. */
public final class ColumnPage {
    private static final int DECIMAL_BYTES = 2 * Long.BYTES;
    private static final int FIRST_BYTES = 64;

    private final ColumnType.Kind kind;
    private final ValuesWriter present = new RunLengthBitPackingHybridValuesWriter(
            1, FIRST_BYTES, TableWriter.ROW_GROUP_BYTES, HeapByteBufferAllocator.getInstance());
    private ByteBuffer values = ByteBuffer.allocate(FIRST_BYTES).order(ByteOrder.LITTLE_ENDIAN);

    ColumnPage(Column column) {
        kind = column.type().kind();
    }

    static Type field(Column column) {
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

    public ColumnType.Kind kind() {
        return kind;
    }

    public void addNull() {
        present.writeInteger(0);
    }

    /** An {@code INT}, or a {@code DATE}'s day. */
    public void addInt(int number) {
        next(Integer.BYTES).putInt(number);
    }

    /** A {@code LONG}, or a {@code DOUBLE}'s bits. */
    public void addLong(long number) {
        next(Long.BYTES).putLong(number);
    }

    /** The halves of the unscaled value. */
    public void addDecimal(long high, long low) {
        // Decimals alone are big-endian.
        next(DECIMAL_BYTES).putLong(Long.reverseBytes(high)).putLong(Long.reverseBytes(low));
    }

    /** Returns the buffer into which the caller puts that many bytes of UTF-8. */
    public ByteBuffer addText(int size) {
        return next(Integer.BYTES + size).putInt(size);
    }

    private ByteBuffer next(int size) {
        present.writeInteger(1);
        if (values.remaining() < size) {
            values = ByteBuffer.allocate(2 * values.position() + size)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(values.flip());
        }
        return values;
    }

    int size() {
        return values.position();
    }

    /** The body of a data page: which rows have a value, and then those values. It holds until {@link #clear}. */
    BytesInput bytes() {
        return BytesInput.concat(present.getBytes(), BytesInput.from(values.array(), 0, values.position()));
    }

    void clear() {
        present.reset();
        values.clear();
    }
}
