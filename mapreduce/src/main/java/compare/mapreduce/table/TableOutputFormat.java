package compare.mapreduce.table;

import compare.common.result.ColumnPage;
import compare.common.result.TableWriter;
import compare.common.workload.Column;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.parquet.hadoop.util.HadoopOutputFile;
import org.jspecify.annotations.Nullable;

/**
 * Writes a key's fields and then its value's as one Parquet row, as far as it has columns. A task without rows writes
 * no file. This is not a FileOutputFormat, for which Hadoop would add up the file system's statistics at every record.
 */
public final class TableOutputFormat extends OutputFormat<Tuple, Tuple> {
    public static final String EXTENSION = ".parquet";

    private static final String COLUMNS = "compare.output.columns";

    public static void setOutput(Job job, Path folder, List<Column> columns) {
        job.setOutputFormatClass(TableOutputFormat.class);
        FileOutputFormat.setOutputPath(job, folder);
        Columns.set(job.getConfiguration(), COLUMNS, columns);
    }

    /** What the task of this one's number wrote in an earlier job: one file, or none if it had no rows. */
    public static List<Path> samePartition(TaskAttemptContext task, Scan earlier) {
        String name = FileOutputFormat.getUniqueFile(task, "part", EXTENSION);
        return earlier.files().stream()
                .map(Path::new)
                .filter(file -> file.getName().equals(name))
                .toList();
    }

    @Override
    public void checkOutputSpecs(JobContext job) {}

    @Override
    public FileOutputCommitter getOutputCommitter(TaskAttemptContext task) throws IOException {
        return new FileOutputCommitter(FileOutputFormat.getOutputPath(task), task);
    }

    @Override
    public RecordWriter<Tuple, Tuple> getRecordWriter(TaskAttemptContext task) throws IOException {
        Configuration configuration = task.getConfiguration();
        Path file = new Path(
                getOutputCommitter(task).getWorkPath(), FileOutputFormat.getUniqueFile(task, "part", EXTENSION));
        return new RecordWriter<>() {
            private final Tuple row = new Tuple();
            private @Nullable TableWriter rows;

            @Override
            public void write(Tuple key, Tuple value) throws IOException {
                if (rows == null) {
                    rows = new TableWriter(
                            HadoopOutputFile.fromPath(file, configuration), Columns.get(configuration, COLUMNS));
                }
                add(row.clear().addAll(key).addAll(value), rows);
            }

            @Override
            public void close(TaskAttemptContext context) throws IOException {
                if (rows != null) {
                    rows.close();
                }
            }
        };
    }

    static void add(Tuple row, TableWriter table) throws IOException {
        Fields field = row.fields();
        for (int index = 0; index < table.columns(); index++) {
            ColumnPage column = table.column(index);
            if (field.next().isNull()) {
                column.addNull();
                continue;
            }
            int size = field.end() - field.start();
            switch (column.kind()) {
                case INT, DATE -> column.addInt((int) field.number());
                case LONG, DOUBLE -> column.addLong(field.number());
                case TEXT -> column.addText(size).put(field.array(), field.start(), size);
                case DECIMAL -> column.addDecimal(field.high(), field.number());
            }
        }
        table.endRow();
    }
}
