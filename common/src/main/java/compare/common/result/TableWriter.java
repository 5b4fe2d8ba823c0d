package compare.common.result;

import compare.common.workload.Column;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.schema.MessageType;

/**
 * Writes a built-in job's rows as typed Parquet, a page at a time: Parquet's writer of records takes twice as long. The
 * file is read once and whole, so it has no dictionaries and no statistics.
 */
public final class TableWriter implements Closeable {
    public static final int ROW_GROUP_BYTES = 8 << 20;

    private final MessageType schema;
    private final ColumnPage[] pages;
    private final ParquetFileWriter file;
    private int rows;

    public TableWriter(OutputFile output, List<Column> columns) throws IOException {
        schema = new MessageType("row", columns.stream().map(ColumnPage::field).toList());
        pages = columns.stream().map(ColumnPage::new).toArray(ColumnPage[]::new);
        file = new ParquetFileWriter(
                output,
                schema,
                ParquetFileWriter.Mode.CREATE,
                ROW_GROUP_BYTES,
                0,
                null,
                ParquetProperties.builder().build());
        file.start();
    }

    public int columns() {
        return pages.length;
    }

    public ColumnPage column(int index) {
        return pages[index];
    }

    /** Once each column has had one value added. */
    public void endRow() throws IOException {
        // A null counts as a byte, so that a group of nulls ends too.
        long bytes = (long) rows * pages.length;
        for (ColumnPage page : pages) {
            bytes += page.size();
        }
        rows++;
        if (bytes >= ROW_GROUP_BYTES) {
            endRowGroup();
        }
    }

    private void endRowGroup() throws IOException {
        List<ColumnDescriptor> columns = schema.getColumns();
        file.startBlock(rows);
        for (int index = 0; index < pages.length; index++) {
            ColumnDescriptor column = columns.get(index);
            BytesInput page = pages[index].bytes();
            file.startColumn(column, rows, CompressionCodecName.UNCOMPRESSED);
            file.writeDataPage(
                    rows,
                    Math.toIntExact(page.size()),
                    page,
                    Statistics.noopStats(column.getPrimitiveType()),
                    rows,
                    Encoding.RLE,
                    Encoding.RLE,
                    Encoding.PLAIN);
            file.endColumn();
            pages[index].clear();
        }
        file.endBlock();
        rows = 0;
    }

    @Override
    public void close() throws IOException {
        if (rows > 0) {
            endRowGroup();
        }
        file.end(Map.of());
    }
}
