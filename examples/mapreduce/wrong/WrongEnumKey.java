import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/**
 * WRONG on purpose. Rows per key and parity of the value: {@code WrongEnumKey INPUT OUTPUT}, over lines of {@code
 * key,value}. The key's hash includes an enum's, which differs from JVM to JVM, so map tasks send one key to different
 * reducers. Hash the enum's name instead.
 */
public class WrongEnumKey {
    enum Parity {
        EVEN,
        ODD
    }

    public static class KeyAndParity implements WritableComparable<KeyAndParity> {
        String key = "";
        Parity parity = Parity.EVEN;

        @Override
        public int hashCode() {
            return Objects.hash(key, parity);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof KeyAndParity that && compareTo(that) == 0;
        }

        @Override
        public int compareTo(KeyAndParity other) {
            return toString().compareTo(other.toString());
        }

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeUTF(key);
            out.writeUTF(parity.name());
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            key = in.readUTF();
            parity = Parity.valueOf(in.readUTF());
        }

        @Override
        public String toString() {
            return key + "\t" + parity;
        }
    }

    public static class ParityMapper extends Mapper<LongWritable, Text, KeyAndParity, LongWritable> {

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(",", -1);
            KeyAndParity key = new KeyAndParity();
            key.key = fields[0];
            key.parity = Long.parseLong(fields[1]) % 2 == 0 ? Parity.EVEN : Parity.ODD;
            context.write(key, new LongWritable(1));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(WrongEnumKey.class);
        job.setJobName("WrongEnumKey");
        job.setMapperClass(ParityMapper.class);
        job.setReducerClass(LongSumReducer.class);
        job.setOutputKeyClass(KeyAndParity.class);
        job.setOutputValueClass(LongWritable.class);
        job.setNumReduceTasks(5);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
