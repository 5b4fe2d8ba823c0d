package compare.mapreduce.table;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Gives each file of each {@link Scan} a map task of its own, as Spark does with the same files. */
public final class TableInputFormat extends InputFormat<Tuple, Tuple> {
    private static final String PREFIX = "compare.scan.";

    public static void setScans(Job job, List<Scan> scans) throws IOException {
        Configuration configuration = job.getConfiguration();
        job.setInputFormatClass(TableInputFormat.class);
        configuration.setInt(PREFIX + "count", scans.size());
        for (int index = 0; index < scans.size(); index++) {
            scans.get(index).store(configuration, PREFIX + index);
        }
        // Only for the probe, which tells from the paths which job feeds which.
        for (Scan scan : scans) {
            for (String file : scan.files()) {
                FileInputFormat.addInputPath(job, new Path(file));
            }
        }
    }

    /** Which of the job's scans a map task reads. */
    public static int scanOf(InputSplit split) {
        return ((TableSplit) split).scan;
    }

    @Override
    public List<InputSplit> getSplits(JobContext job) {
        Configuration configuration = job.getConfiguration();
        List<InputSplit> splits = new ArrayList<>();
        for (int scan = 0; scan < configuration.getInt(PREFIX + "count", 0); scan++) {
            for (String file : Scan.load(configuration, PREFIX + scan).files()) {
                splits.add(new TableSplit(scan, file));
            }
        }
        return splits;
    }

    @Override
    public RecordReader<Tuple, Tuple> createRecordReader(InputSplit split, TaskAttemptContext task) throws IOException {
        return new TableReader(
                task, new Path(((TableSplit) split).file), Scan.load(task.getConfiguration(), PREFIX + scanOf(split)));
    }

    /** Not a FileSplit, for which Hadoop would add up the file system's statistics at every record. */
    static final class TableSplit extends InputSplit implements Writable {
        private int scan;
        private String file;

        TableSplit() {
            this(0, "");
        }

        TableSplit(int scan, String file) {
            this.scan = scan;
            this.file = file;
        }

        /** Hadoop numbers the tasks by falling length. One length for all keeps them in the order of the files. */
        @Override
        public long getLength() {
            return 0;
        }

        @Override
        public String[] getLocations() {
            return new String[0];
        }

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeInt(scan);
            out.writeUTF(file);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            scan = in.readInt();
            file = in.readUTF();
        }
    }
}
