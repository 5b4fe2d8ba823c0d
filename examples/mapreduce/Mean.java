import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * The mean value per key: {@code Mean INPUT OUTPUT}, over lines of {@code key,value}. A sum and a count cross the
 * shuffle, because those can be combined in any grouping and means cannot.
 */
public class Mean {
    public static class SumAndCount implements Writable {
        double sum;
        long count;

        static SumAndCount of(Iterable<SumAndCount> parts) {
            SumAndCount whole = new SumAndCount();
            for (SumAndCount part : parts) {
                whole.sum += part.sum;
                whole.count += part.count;
            }
            return whole;
        }

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeDouble(sum);
            out.writeLong(count);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            sum = in.readDouble();
            count = in.readLong();
        }
    }

    public static class ValueMapper extends Mapper<LongWritable, Text, Text, SumAndCount> {

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(",", -1);
            SumAndCount one = new SumAndCount();
            one.sum = Double.parseDouble(fields[1]);
            one.count = 1;
            context.write(new Text(fields[0]), one);
        }
    }

    public static class SumCombiner extends Reducer<Text, SumAndCount, Text, SumAndCount> {
        @Override
        protected void reduce(Text key, Iterable<SumAndCount> parts, Context context)
                throws IOException, InterruptedException {
            context.write(key, SumAndCount.of(parts));
        }
    }

    public static class MeanReducer extends Reducer<Text, SumAndCount, Text, DoubleWritable> {
        @Override
        protected void reduce(Text key, Iterable<SumAndCount> parts, Context context)
                throws IOException, InterruptedException {
            SumAndCount whole = SumAndCount.of(parts);
            context.write(key, new DoubleWritable(whole.sum / whole.count));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(Mean.class);
        job.setJobName("Mean");
        job.setMapperClass(ValueMapper.class);
        job.setCombinerClass(SumCombiner.class);
        job.setReducerClass(MeanReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(DoubleWritable.class);
        job.setMapOutputValueClass(SumAndCount.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
