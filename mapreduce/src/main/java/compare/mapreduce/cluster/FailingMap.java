package compare.mapreduce.cluster;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapRunnable;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** Fails the first attempt of a job's first map task after its last record, when a retry could count something twice. */
final class FailingMap {
    private static final String OWN_CLASS = "compare.fail-task.own-class";
    private static final String RUNNER = "mapred.map.runner.class";

    private FailingMap() {}

    static void install(JobConf job) {
        boolean newApi = job.getUseNewMapper();
        job.set(
                OWN_CLASS,
                job.get(property(job), (newApi ? Mapper.class : org.apache.hadoop.mapred.MapRunner.class).getName()));
        job.set(property(job), (newApi ? NewApi.class : OldApi.class).getName());
        job.setMaxMapAttempts(job.getMaxMapAttempts() + 1);
    }

    static void remove(JobConf job) {
        String own = job.get(OWN_CLASS);
        if (own != null) {
            job.set(property(job), own);
        }
    }

    private static String property(JobConf job) {
        return job.getUseNewMapper() ? MRJobConfig.MAP_CLASS_ATTR : RUNNER;
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <T> T own(Configuration job) {
        return (T) ReflectionUtils.newInstance(job.getClass(OWN_CLASS, null), job);
    }

    private static void failIfFirst(Configuration job) throws IOException {
        TaskAttemptID attempt = TaskAttemptID.forName(job.get(MRJobConfig.TASK_ATTEMPT_ID));
        if (attempt.getTaskID().getId() == 0 && attempt.getId() == 0) {
            throw new IOException("This attempt was failed on purpose, by --fail-task.");
        }
    }

    static final class NewApi<K, V, L, W> extends Mapper<K, V, L, W> {
        @Override
        public void run(Context context) throws IOException, InterruptedException {
            FailingMap.<Mapper<K, V, L, W>>own(context.getConfiguration()).run(context);
            failIfFirst(context.getConfiguration());
        }
    }

    static final class OldApi<K, V, L, W> implements MapRunnable<K, V, L, W> {
        private @Nullable JobConf job;

        @Override
        public void configure(JobConf configured) {
            job = configured;
        }

        @Override
        public void run(RecordReader<K, V> input, OutputCollector<L, W> output, Reporter reporter) throws IOException {
            JobConf task = requireNonNull(job);
            FailingMap.<MapRunnable<K, V, L, W>>own(task).run(input, output, reporter);
            failIfFirst(task);
        }
    }
}
