package compare.mapreduce.table;

import compare.common.workload.Column;
import compare.common.workload.ColumnType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.DummyRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;

/** Reads some columns of one Parquet file straight from their pages into a key and a value that it reuses. */
public final class TableReader extends RecordReader<Tuple, Tuple> {
    public enum Rows {
        READ_FROM_SOURCE
    }

    private final Tuple key = new Tuple();
    private final Tuple value = new Tuple();
    private final TaskAttemptContext task;
    private final Scan scan;
    private final List<Column> columns;
    private final ParquetFileReader file;
    private final MessageType schema;
    private final long rows;
    private ColumnReader[] readers = {};
    private long read;
    private long endOfGroup;

    public TableReader(TaskAttemptContext task, Path path, Scan scan) throws IOException {
        this.task = task;
        this.scan = scan;
        columns = scan.columns();
        file = ParquetFileReader.open(
                HadoopInputFile.fromPath(path, task.getConfiguration()),
                HadoopReadOptions.builder(task.getConfiguration())
                        .withUseHadoopVectoredIo(false)
                        .build());
        MessageType whole = file.getFileMetaData().getSchema();
        schema = new MessageType(
                whole.getName(),
                columns.stream()
                        .<Type>map(
                                column -> whole.getType(scan.storedNames().getOrDefault(column.name(), column.name())))
                        .toList());
        file.setRequestedSchema(schema);
        rows = file.getRecordCount();
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) {}

    @Override
    public boolean nextKeyValue() throws IOException {
        if (read == rows) {
            return false;
        }
        if (read == endOfGroup) {
            openRowGroup();
        }
        key.clear();
        value.clear();
        int keys = scan.keys().size();
        for (int index = 0; index < readers.length; index++) {
            copy(readers[index], columns.get(index).type(), index < keys ? key : value);
            readers[index].consume();
        }
        read++;
        return true;
    }

    private void openRowGroup() throws IOException {
        PageReadStore group = file.readNextRowGroup();
        ColumnReadStoreImpl store = new ColumnReadStoreImpl(
                group,
                new DummyRecordConverter(schema).getRootConverter(),
                schema,
                file.getFileMetaData().getCreatedBy());
        readers = schema.getColumns().stream().map(store::getColumnReader).toArray(ColumnReader[]::new);
        endOfGroup += group.getRowCount();
    }

    private static void copy(ColumnReader column, ColumnType type, Tuple tuple) {
        if (column.getCurrentDefinitionLevel() < column.getDescriptor().getMaxDefinitionLevel()) {
            tuple.addNulls(1);
            return;
        }
        switch (column.getDescriptor().getPrimitiveType().getPrimitiveTypeName()) {
            case INT32 -> tuple.addNumber(column.getInteger());
            case INT64 -> tuple.addNumber(column.getLong());
            case DOUBLE -> tuple.addNumber(Double.doubleToLongBits(column.getDouble()));
            case BINARY, FIXED_LEN_BYTE_ARRAY -> {
                ByteBuffer bytes = column.getBinary().toByteBuffer();
                if (type.kind() == ColumnType.Kind.DECIMAL) {
                    copyDecimal(bytes, tuple);
                } else {
                    tuple.addBytes(bytes);
                }
            }
            case BOOLEAN, FLOAT, INT96 -> throw new IllegalStateException(column.getDescriptor() + " is not staged");
        }
    }

    private static void copyDecimal(ByteBuffer bigEndian, Tuple tuple) {
        long high = bigEndian.get(bigEndian.position()) >> 7;
        long low = high;
        for (int at = bigEndian.position(); at < bigEndian.limit(); at++) {
            high = (high << Byte.SIZE) | (low >>> (Long.SIZE - Byte.SIZE));
            low = (low << Byte.SIZE) | Byte.toUnsignedLong(bigEndian.get(at));
        }
        tuple.addNumber(high, low);
    }

    @Override
    public Tuple getCurrentKey() {
        return key;
    }

    @Override
    public Tuple getCurrentValue() {
        return value;
    }

    @Override
    public float getProgress() {
        return rows == 0 ? 1 : (float) read / rows;
    }

    @Override
    public void close() throws IOException {
        if (scan.source()) {
            task.getCounter(Rows.READ_FROM_SOURCE).increment(read);
        }
        file.close();
    }
}
