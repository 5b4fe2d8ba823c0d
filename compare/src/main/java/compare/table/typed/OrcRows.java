package compare.table.typed;

import compare.table.Cell;
import compare.table.Cells;
import compare.table.Field;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.UnionColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.OrcProto;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;
import org.apache.orc.impl.RecordReaderImpl;
import org.jspecify.annotations.Nullable;

/** An ORC file, a batch at a time. */
public final class OrcRows implements TypedFile {
    /** Room for the opening mark and the last byte, and less than any file takes. */
    private static final int SPARE_BYTES = 16;

    private static final String SPARK_TYPE = "spark.sql.catalyst.type";

    private final Reader reader;
    private final RecordReader batches;
    private final VectorizedRowBatch batch;
    private final List<TypeDescription> types;
    /** ORC's timestamp is a time on the wall. Spark means an instant by it, as its JVM's zone showed it. */
    private final @Nullable ZoneId sparkZone;

    private int position;

    private OrcRows(Reader reader) throws IOException {
        this.reader = reader;
        requireWhole(reader);
        batches = reader.rows();
        batch = reader.getSchema().createRowBatch();
        types = hasMadeUpNames()
                ? List.of(reader.getSchema())
                : reader.getSchema().getChildren();
        String zone = reader.hasMetadataValue("org.apache.spark.version")
                        && !reader.getStripes().isEmpty()
                ? ((RecordReaderImpl) batches)
                        .readStripeFooter(reader.getStripes().get(0))
                        .getWriterTimezone()
                : "";
        sparkZone = zone.isEmpty() ? null : ZoneId.of(zone, ZoneId.SHORT_IDS);
    }

    private static void requireWhole(Reader reader) throws IOException {
        OrcProto.PostScript end = reader.getFileTail().getPostscript();
        long stripes = reader.getStripes().stream()
                .mapToLong(stripe -> stripe.getOffset() + stripe.getLength())
                .max()
                .orElse(0);
        long tail = end.getStripeStatisticsLength()
                + end.getMetadataLength()
                + end.getFooterLength()
                + reader.getFileTail().getPostscriptLength();
        if (reader.getFileTail().getFileLength() - stripes - tail > SPARE_BYTES) {
            throw new IOException(JOINED);
        }
    }

    public static TypedFile open(Path path) throws IOException {
        LocalDisk disk = new LocalDisk();
        return new OrcRows(OrcFile.createReader(
                LocalDisk.path(path),
                OrcFile.readerOptions(disk.getConf())
                        .filesystem(disk)
                        .useUTCTimestamp(true)
                        .convertToProlepticGregorian(true)));
    }

    @Override
    public boolean hasMadeUpNames() {
        return reader.getSchema().getCategory() != TypeDescription.Category.STRUCT;
    }

    @Override
    public List<Field> fields() {
        List<String> names =
                hasMadeUpNames() ? List.of("value") : reader.getSchema().getFieldNames();
        return IntStream.range(0, names.size())
                .mapToObj(column -> new Field(names.get(column), typeName(types.get(column))))
                .toList();
    }

    private static String typeName(TypeDescription type) {
        return isWallClock(type)
                ? "TIMESTAMP"
                : type.toString().toUpperCase(Locale.ROOT).replaceFirst("^INT$", "INTEGER");
    }

    /** Spark keeps a timestamp without a zone as microseconds in a long. */
    private static boolean isWallClock(TypeDescription type) {
        return "timestamp_ntz".equals(type.getAttributeValue(SPARK_TYPE));
    }

    @Override
    public @Nullable List<Cell> next() throws IOException {
        while (position == batch.size) {
            position = 0;
            if (!batches.nextBatch(batch)) {
                return null;
            }
        }
        return cells(types, batch.cols, position++);
    }

    private List<Cell> cells(List<TypeDescription> fields, ColumnVector[] vectors, int row) {
        Cell[] cells = new Cell[vectors.length];
        for (int field = 0; field < cells.length; field++) {
            cells[field] = cell(fields.get(field), vectors[field], row);
        }
        return Arrays.asList(cells);
    }

    private Cell cell(TypeDescription type, ColumnVector vector, int index) {
        int row = vector.isRepeating ? 0 : index;
        if (!vector.noNulls && vector.isNull[row]) {
            return Cell.NULL;
        }
        return switch (type.getCategory()) {
            case BOOLEAN -> new Cell.Bool(((LongColumnVector) vector).vector[row] != 0);
            case BYTE, SHORT, INT -> new Cell.Whole(((LongColumnVector) vector).vector[row]);
            case LONG -> {
                long value = ((LongColumnVector) vector).vector[row];
                yield isWallClock(type)
                        ? new Cell.Timestamp(Instant.EPOCH.plus(value, ChronoUnit.MICROS), false)
                        : new Cell.Whole(value);
            }
            case FLOAT -> new Cell.Float32((float) ((DoubleColumnVector) vector).vector[row]);
            case DOUBLE -> new Cell.Float64(((DoubleColumnVector) vector).vector[row]);
            case DECIMAL -> {
                BigDecimal value = ((DecimalColumnVector) vector)
                        .vector[row]
                        .getHiveDecimal()
                        .bigDecimalValue();
                yield new Cell.Decimal(value.setScale(Math.max(value.scale(), type.getScale())));
            }
            case DATE -> new Cell.Date(LocalDate.ofEpochDay(((LongColumnVector) vector).vector[row]));
            case TIMESTAMP, TIMESTAMP_INSTANT -> timestamp(type, (TimestampColumnVector) vector, row);
            case STRING, VARCHAR, CHAR -> {
                BytesColumnVector strings = (BytesColumnVector) vector;
                yield strings.length[row] == 0
                        ? new Cell.Str("", false)
                        : Cells.string(strings.vector[row], strings.start[row], strings.length[row]);
            }
            case BINARY, Geometry, Geography -> {
                BytesColumnVector bytes = (BytesColumnVector) vector;
                yield new Cell.Bytes(ByteBuffer.wrap(
                        bytes.length[row] == 0
                                ? new byte[0]
                                : Arrays.copyOfRange(
                                        bytes.vector[row], bytes.start[row], bytes.start[row] + bytes.length[row])));
            }
            case LIST -> {
                ListColumnVector lists = (ListColumnVector) vector;
                yield new Cell.Items(range(lists.offsets[row], lists.lengths[row])
                        .mapToObj(item -> cell(type.getChildren().get(0), lists.child, item))
                        .toList());
            }
            case MAP -> {
                MapColumnVector maps = (MapColumnVector) vector;
                yield new Cell.Entries(range(maps.offsets[row], maps.lengths[row])
                        .mapToObj(entry -> Map.entry(
                                cell(type.getChildren().get(0), maps.keys, entry),
                                cell(type.getChildren().get(1), maps.values, entry)))
                        .toList());
            }
            case STRUCT ->
                new Cell.Struct(
                        type.getFieldNames(),
                        cells(type.getChildren(), ((StructColumnVector) vector).fields, index),
                        false);
            case UNION -> {
                UnionColumnVector unions = (UnionColumnVector) vector;
                yield cell(type.getChildren().get(unions.tags[row]), unions.fields[unions.tags[row]], index);
            }
        };
    }

    private static IntStream range(long start, long length) {
        return IntStream.range((int) start, (int) (start + length));
    }

    private Cell timestamp(TypeDescription type, TimestampColumnVector times, int row) {
        Instant stored = Instant.ofEpochSecond(Math.floorDiv(times.time[row], 1000), times.nanos[row]);
        boolean instant = type.getCategory() == TypeDescription.Category.TIMESTAMP_INSTANT;
        return instant || sparkZone == null
                ? new Cell.Timestamp(stored, instant)
                : new Cell.Timestamp(
                        stored.atOffset(ZoneOffset.UTC)
                                .atZoneSimilarLocal(sparkZone)
                                .toInstant(),
                        true);
    }

    @Override
    public void close() throws IOException {
        batches.close();
        reader.close();
    }
}
