import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * An inner join in the reducer: {@code Join LEFT RIGHT OUTPUT}, over lines of {@code key,value}. Each mapper tags its
 * rows with their side. The reducer holds all the rows of one key, so one hot key can exhaust its memory.
 */
public class Join {
    public static class LeftMapper extends Mapper<LongWritable, Text, Text, Text> {

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(",", -1);
            context.write(new Text(fields[0]), new Text("L" + fields[1]));
        }
    }

    public static class RightMapper extends Mapper<LongWritable, Text, Text, Text> {

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(",", -1);
            context.write(new Text(fields[0]), new Text("R" + fields[1]));
        }
    }

    public static class PairReducer extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text key, Iterable<Text> rows, Context context) throws IOException, InterruptedException {
            List<String> left = new ArrayList<>();
            List<String> right = new ArrayList<>();
            for (Text row : rows) {
                (row.charAt(0) == 'L' ? left : right).add(row.toString().substring(1));
            }
            for (String leftValue : left) {
                for (String rightValue : right) {
                    context.write(key, new Text(leftValue + "\t" + rightValue));
                }
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(Join.class);
        job.setJobName("Join");
        job.setReducerClass(PairReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        MultipleInputs.addInputPath(job, new Path(args[0]), TextInputFormat.class, LeftMapper.class);
        MultipleInputs.addInputPath(job, new Path(args[1]), TextInputFormat.class, RightMapper.class);
        FileOutputFormat.setOutputPath(job, new Path(args[2]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
