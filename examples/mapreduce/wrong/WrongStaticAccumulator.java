import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * WRONG on purpose. Each key with the rows that are not its own: {@code WrongStaticAccumulator INPUT OUTPUT}, over
 * lines of {@code key,value}. The reducer reads the total from a static field that the mappers filled, but on a
 * cluster each task has its own JVM.
 */
public class WrongStaticAccumulator {
    private static long allRows;

    public static class TotallingMapper extends Mapper<LongWritable, Text, Text, LongWritable> {

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            allRows++;
            context.write(new Text(line.toString().split(",", -1)[0]), new LongWritable(1));
        }
    }

    public static class OtherRowsReducer extends Reducer<Text, LongWritable, Text, LongWritable> {
        @Override
        protected void reduce(Text key, Iterable<LongWritable> ones, Context context)
                throws IOException, InterruptedException {
            long others = allRows;
            for (LongWritable one : ones) {
                others -= one.get();
            }
            context.write(key, new LongWritable(others));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(WrongStaticAccumulator.class);
        job.setJobName("WrongStaticAccumulator");
        job.setMapperClass(TotallingMapper.class);
        job.setReducerClass(OtherRowsReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
