package compare.mapreduce.cluster;

import compare.common.cluster.Placement;
import compare.common.worker.Outcome;
import compare.common.worker.RunRequest;
import compare.mapreduce.local.ProbedRun;
import java.io.IOException;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** One built-in run on YARN, with the cluster's own sizes for tasks and buffers. */
public final class YarnRun {
    private YarnRun() {}

    public static Outcome run(RunRequest request, Placement placement) throws IOException {
        Configuration configuration = new Configuration();
        // Combining the merged spills too makes the records that cross independent of the buffer's size.
        configuration.setInt(MRJobConfig.MAP_COMBINE_MIN_SPILLS, 1);
        YarnJob.addJars(configuration, "(parquet|jts|zstd-jni|aircompressor)-.*");
        return ProbedRun.run(
                request, configuration, probe -> new Path(placement.folder(), "intermediate-" + UUID.randomUUID()));
    }
}
