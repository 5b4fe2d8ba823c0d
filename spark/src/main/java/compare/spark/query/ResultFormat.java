package compare.spark.query;

import compare.common.result.ColumnPage;
import compare.common.result.TableWriter;
import compare.common.workload.Column;
import compare.common.workload.ColumnType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.parquet.hadoop.util.HadoopOutputFile;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.OutputWriter;
import org.apache.spark.sql.execution.datasources.OutputWriterFactory;
import org.apache.spark.sql.execution.datasources.parquet.ParquetFileFormat;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import scala.collection.immutable.Map;

/** Parquet as {@link TableWriter} writes it. */
public final class ResultFormat extends ParquetFileFormat {
    private static final long serialVersionUID = 1;

    @Override
    public OutputWriterFactory prepareWrite(
            SparkSession session, Job job, Map<String, String> options, StructType schema) {
        return new Writers();
    }

    private static final class Writers extends OutputWriterFactory {
        private static final long serialVersionUID = 1;

        @Override
        public String getFileExtension(TaskAttemptContext task) {
            return ".parquet";
        }

        @Override
        public OutputWriter newInstance(String path, StructType schema, TaskAttemptContext task) {
            List<Column> columns = Stream.of(schema.fields())
                    .map(field -> new Column(field.name(), Tables.type(field.dataType())))
                    .toList();
            try {
                HadoopOutputFile file = HadoopOutputFile.fromPath(new Path(path), task.getConfiguration());
                return new Writer(path, columns, new TableWriter(file, columns));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static final class Writer extends OutputWriter {
        private final String path;
        private final List<Column> columns;
        private final TableWriter table;

        Writer(String path, List<Column> columns, TableWriter table) {
            this.path = path;
            this.columns = columns;
            this.table = table;
        }

        @Override
        public void write(InternalRow row) {
            for (int index = 0; index < table.columns(); index++) {
                add(row, index, table.column(index));
            }
            try {
                table.endRow();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private void add(InternalRow row, int index, ColumnPage page) {
            if (row.isNullAt(index)) {
                page.addNull();
                return;
            }
            switch (page.kind()) {
                case INT, DATE -> page.addInt(row.getInt(index));
                case LONG -> page.addLong(row.getLong(index));
                case DOUBLE -> page.addLong(Double.doubleToLongBits(row.getDouble(index)));
                case TEXT -> {
                    UTF8String text = row.getUTF8String(index);
                    text.writeTo(page.addText(text.numBytes()));
                }
                case DECIMAL -> {
                    ColumnType type = columns.get(index).type();
                    BigInteger digits = row.getDecimal(index, type.precision(), type.scale())
                            .toJavaBigDecimal()
                            .setScale(type.scale(), RoundingMode.UNNECESSARY)
                            .unscaledValue();
                    page.addDecimal(digits.shiftRight(Long.SIZE).longValue(), digits.longValue());
                }
            }
        }

        @Override
        public void close() {
            try {
                table.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public String path() {
            return path;
        }
    }
}
