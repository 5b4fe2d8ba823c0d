import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/**
 * Rows per key, combined inside the mapper: {@code InMapperCount INPUT OUTPUT}, over lines of {@code key,value}. The
 * counts belong to one task, are written out when it ends, and are still added up by the reducer.
 */
public class InMapperCount {
    public static class TallyMapper extends Mapper<LongWritable, Text, Text, LongWritable> {
        private final Map<String, Long> counts = new HashMap<>();

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            counts.merge(line.toString().split(",", -1)[0], 1L, Long::sum);
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            for (Map.Entry<String, Long> count : counts.entrySet()) {
                context.write(new Text(count.getKey()), new LongWritable(count.getValue()));
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(InMapperCount.class);
        job.setJobName("InMapperCount");
        job.setMapperClass(TallyMapper.class);
        job.setReducerClass(LongSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
