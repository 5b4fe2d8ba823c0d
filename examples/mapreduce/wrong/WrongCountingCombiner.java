import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/**
 * WRONG on purpose. Rows per key: {@code WrongCountingCombiner INPUT OUTPUT}, over lines of {@code key,value}. The
 * combiner counts its values instead of adding them, so a second pass takes each partial count for one row.
 */
public class WrongCountingCombiner {
    public static class KeyMapper extends Mapper<LongWritable, Text, Text, LongWritable> {

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            context.write(new Text(line.toString().split(",", -1)[0]), new LongWritable(1));
        }
    }

    public static class CountingCombiner extends Reducer<Text, LongWritable, Text, LongWritable> {
        @Override
        protected void reduce(Text key, Iterable<LongWritable> ones, Context context)
                throws IOException, InterruptedException {
            long rows = 0;
            for (LongWritable ignored : ones) {
                rows++;
            }
            context.write(key, new LongWritable(rows));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(WrongCountingCombiner.class);
        job.setJobName("WrongCountingCombiner");
        job.setMapperClass(KeyMapper.class);
        job.setCombinerClass(CountingCombiner.class);
        job.setReducerClass(LongSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
