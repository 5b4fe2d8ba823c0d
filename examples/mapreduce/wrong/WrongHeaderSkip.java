import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/**
 * WRONG on purpose. Rows per key, after a header line: {@code WrongHeaderSkip INPUT OUTPUT}, over lines of {@code
 * key,value}. Each map task skips its own first line, but only a file's first split starts with the header. The line
 * at offset 0 is the one to skip.
 */
public class WrongHeaderSkip {
    public static class SkippingMapper extends Mapper<LongWritable, Text, Text, LongWritable> {
        private boolean pastHeader;

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            if (pastHeader) {
                context.write(new Text(line.toString().split(",", -1)[0]), new LongWritable(1));
            }
            pastHeader = true;
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(WrongHeaderSkip.class);
        job.setJobName("WrongHeaderSkip");
        job.setMapperClass(SkippingMapper.class);
        job.setReducerClass(LongSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
