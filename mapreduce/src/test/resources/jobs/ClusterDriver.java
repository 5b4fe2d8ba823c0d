import java.io.IOException;
import java.nio.file.Files;
import java.util.Iterator;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Partitioner;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** An old-API job that names YARN and HDFS, and whose reducer skips values. It takes a folder and an address. */
public class ClusterDriver {
    public static class Words extends MapReduceBase implements Mapper<LongWritable, Text, Text, LongWritable> {
        @Override
        public void map(LongWritable offset, Text line, OutputCollector<Text, LongWritable> output, Reporter reporter)
                throws IOException {
            for (String word : line.toString().split(" +")) {
                if (Files.readAllLines(java.nio.file.Path.of("stop")).contains(word)) {
                    reporter.incrCounter("words", "stopped", 1);
                } else {
                    output.collect(new Text(word), new LongWritable(1));
                }
            }
        }
    }

    public static class ByLength extends MapReduceBase implements Partitioner<Text, Object> {
        @Override
        public int getPartition(Text word, Object value, int partitions) {
            return word.getLength() % partitions;
        }
    }

    public static class Once extends MapReduceBase implements Reducer<Text, LongWritable, Text, LongWritable> {
        @Override
        public void reduce(
                Text word, Iterator<LongWritable> ones, OutputCollector<Text, LongWritable> output, Reporter reporter)
                throws IOException {
            output.collect(word, ones.next());
        }
    }

    public static void main(String[] args) throws Exception {
        JobConf job = new JobConf(ClusterDriver.class);
        job.set("mapreduce.framework.name", "yarn");
        job.set("fs.defaultFS", "hdfs://" + args[1]);
        job.set("yarn.resourcemanager.address", args[1]);
        job.set("mapreduce.job.cache.files", args[0] + "/kept#stop");
        job.setMapperClass(Words.class);
        job.setPartitionerClass(ByLength.class);
        job.setReducerClass(Once.class);
        job.setNumReduceTasks(2);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0], "in"));
        FileOutputFormat.setOutputPath(job, new Path(args[0], "out"));
        JobClient.runJob(job);
        FileSystem.get(job).delete(new Path(args[0], "kept"), true);
    }
}
