package compare.mapreduce.cluster;

import compare.common.cluster.Placement;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.v2.jobhistory.JHAdminConfig;

/** The settings that the tool imposes on every job that it sends to YARN. */
record YarnJob(JobConf job, Placement placement) {
    private static final String JARS = "tmpjars";

    /** Keeps Hadoop's own files in the scratch folder, and lets the run find the job again. */
    void confine() {
        job.set(MRConfig.FRAMEWORK_NAME, MRConfig.YARN_FRAMEWORK_NAME);
        job.set(MRJobConfig.MR_AM_STAGING_DIR, placement.folder() + "/staging");
        job.set(MRJobConfig.JOB_TAGS, placement.tagsWith(job.get(MRJobConfig.JOB_TAGS, "")));
    }

    void carryProbe(JobID id) {
        addJars(job, "compare-(common|mapreduce)-.*");
        job.set(JHAdminConfig.MR_HISTORY_INTERMEDIATE_DONE_DIR, history(id).toString());
        // Two attempts at one task would write one tally at once, and a job inside its master has no shuffle to watch.
        job.setSpeculativeExecution(false);
        job.setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, false);
    }

    /** Puts this JVM's jars with such names on the tasks' classpath, as {@code -libjars} does. */
    static void addJars(org.apache.hadoop.conf.Configuration job, String namePattern) {
        List<String> jars = new ArrayList<>(job.getStringCollection(JARS));
        Placement.jars(namePattern)
                .forEach(jar -> jars.add(jar.toUri().toString().replace(",", "%2C")));
        job.setStrings(JARS, jars.stream().distinct().toArray(String[]::new));
    }

    Path tallies(JobID id) {
        return new Path(placement.folder(), id + "/tallies");
    }

    Path history(JobID id) {
        return new Path(placement.folder(), id + "/history");
    }
}
