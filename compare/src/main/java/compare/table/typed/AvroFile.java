package compare.table.typed;

import static java.util.stream.Collectors.joining;

import compare.table.Cell;
import compare.table.Cells;
import compare.table.Field;
import java.io.EOFException;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.io.DatumReader;
import org.apache.avro.io.Decoder;
import org.apache.avro.util.Utf8;
import org.jspecify.annotations.Nullable;

/** An Avro container. Values go from the decoder straight into cells, so no class that a schema names is loaded. */
public final class AvroFile implements TypedFile, DatumReader<Cell> {
    private static final Set<String> PAIRS =
            Set.of("org.apache.avro.mapred.Pair", "org.apache.avro.mapreduce.KeyValuePair");

    private final DataFileReader<Cell> reader;
    private final Schema schema;
    private final Chronology chronology;
    private final long length;
    private final IdentityHashMap<Schema, List<String>> names = new IdentityHashMap<>();
    private final Utf8 string = new Utf8();

    private AvroFile(Path path) throws IOException {
        length = Files.size(path);
        reader = new DataFileReader<>(path.toFile(), this);
        schema = reader.getSchema();
        chronology = Chronology.of(reader::getMetaString);
    }

    public static TypedFile open(Path path) throws IOException {
        return new AvroFile(path);
    }

    @Override
    public List<Field> fields() {
        return schema.getType() == Schema.Type.RECORD
                ? schema.getFields().stream()
                        .map(field -> new Field(field.name(), typeName(field.schema())))
                        .toList()
                : List.of(new Field("value", typeName(schema)));
    }

    @Override
    public boolean hasMadeUpNames() {
        return schema.getType() != Schema.Type.RECORD || PAIRS.contains(schema.getFullName());
    }

    private static String typeName(Schema type) {
        if (type.getLogicalType() instanceof LogicalTypes.Decimal decimal) {
            return Field.decimal(decimal.getPrecision(), decimal.getScale());
        } else if (type.getLogicalType() != null) {
            return type.getLogicalType().getName().toUpperCase(Locale.ROOT);
        }
        return switch (type.getType()) {
            case INT -> "INTEGER";
            case LONG -> "BIGINT";
            case STRING, ENUM, NULL -> Field.TEXT;
            case BYTES, FIXED -> "BLOB";
            case FLOAT, DOUBLE, BOOLEAN, RECORD, ARRAY, MAP -> type.getType().name();
            case UNION ->
                type.getTypes().stream()
                        .filter(branch -> branch.getType() != Schema.Type.NULL)
                        .map(AvroFile::typeName)
                        .collect(joining(" OR "));
        };
    }

    @Override
    public @Nullable List<Cell> next() throws IOException {
        if (reader.hasNext()) {
            Cell value = reader.next(null);
            return schema.getType() == Schema.Type.RECORD ? ((Cell.Struct) value).values() : List.of(value);
        }
        // The library takes a block that is cut short for the end of the file.
        if (reader.previousSync() != length) {
            throw new EOFException();
        }
        return null;
    }

    @Override
    public void setSchema(Schema stored) {}

    @Override
    public Cell read(@Nullable Cell reuse, Decoder in) throws IOException {
        return value(schema, in);
    }

    private Cell value(Schema type, Decoder in) throws IOException {
        return switch (type.getType()) {
            case NULL -> Cell.NULL;
            case BOOLEAN -> new Cell.Bool(in.readBoolean());
            case INT -> whole(in.readInt(), type.getLogicalType());
            case LONG -> whole(in.readLong(), type.getLogicalType());
            case FLOAT -> new Cell.Float32(in.readFloat());
            case DOUBLE -> new Cell.Float64(in.readDouble());
            case STRING -> string(in);
            case ENUM -> new Cell.Str(type.getEnumSymbols().get(in.readEnum()), false);
            case UNION -> value(type.getTypes().get(in.readIndex()), in);
            case BYTES, FIXED -> {
                byte[] bytes = new byte[type.getType() == Schema.Type.FIXED ? type.getFixedSize() : in.readInt()];
                in.readFixed(bytes);
                yield type.getLogicalType() instanceof LogicalTypes.Decimal decimal
                        ? new Cell.Decimal(new BigDecimal(new BigInteger(bytes), decimal.getScale()))
                        : new Cell.Bytes(ByteBuffer.wrap(bytes));
            }
            case ARRAY -> {
                List<Cell> items = new ArrayList<>();
                for (long left = in.readArrayStart(); left > 0; left = left == 1 ? in.arrayNext() : left - 1) {
                    items.add(value(type.getElementType(), in));
                }
                yield new Cell.Items(items);
            }
            case MAP -> {
                List<Map.Entry<Cell, Cell>> entries = new ArrayList<>();
                for (long left = in.readMapStart(); left > 0; left = left == 1 ? in.mapNext() : left - 1) {
                    entries.add(Map.entry(string(in), value(type.getValueType(), in)));
                }
                yield new Cell.Entries(entries);
            }
            case RECORD -> {
                List<Schema.Field> fields = type.getFields();
                Cell[] values = new Cell[fields.size()];
                for (int field = 0; field < values.length; field++) {
                    values[field] = value(fields.get(field).schema(), in);
                }
                yield new Cell.Struct(
                        names.computeIfAbsent(
                                type,
                                record -> record.getFields().stream()
                                        .map(Schema.Field::name)
                                        .toList()),
                        Arrays.asList(values),
                        false);
            }
        };
    }

    private Cell string(Decoder in) throws IOException {
        Utf8 read = in.readString(string);
        return Cells.string(read.getBytes(), 0, read.getByteLength());
    }

    private Cell whole(long value, @Nullable LogicalType meaning) {
        String name = meaning == null ? "" : meaning.getName();
        if (name.isEmpty() || name.equals("date")) {
            return name.isEmpty() ? new Cell.Whole(value) : chronology.date(value);
        }
        ChronoUnit unit = name.endsWith("millis")
                ? ChronoUnit.MILLIS
                : name.endsWith("micros") ? ChronoUnit.MICROS : ChronoUnit.NANOS;
        return name.startsWith("time-")
                ? Chronology.timeOfDay(value, unit)
                : chronology.timestamp(value, unit, name.startsWith("timestamp"));
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
