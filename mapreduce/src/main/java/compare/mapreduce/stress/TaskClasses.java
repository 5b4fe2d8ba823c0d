package compare.mapreduce.stress;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MROutputFiles;

/**
 * Chooses the class loader of each task. The class that names a task's local files is the one hook that Hadoop calls
 * on the task's thread before it loads any class of the job.
 */
public final class TaskClasses extends MROutputFiles {
    private static final String ISOLATED = "compare.stress.isolated";
    private static final String CHOSEN = "compare.task.loader-chosen";

    private static final ThreadLocal<ClassLoader> OF_JOB =
            ThreadLocal.withInitial(() -> Thread.currentThread().getContextClassLoader());
    private static final AtomicInteger ISOLATED_TASKS = new AtomicInteger();

    /** Gives each task its own copy of the job's classes, with their static fields and identity hashes. */
    static void isolate(JobConf job) {
        job.setBoolean(ISOLATED, true);
        ISOLATED_TASKS.set(0);
    }

    /** The tasks of the latest isolated job that had classes of the user's to load afresh. */
    static int isolatedTasks() {
        return ISOLATED_TASKS.get();
    }

    @Override
    public void setConf(Configuration task) {
        super.setConf(task);
        if (task.getBoolean(CHOSEN, false)) {
            return;
        }
        task.setBoolean(CHOSEN, true);
        // Unlike the configuration's own loader, the thread's also has the jars of the distributed cache.
        ClassLoader loader = task.getBoolean(ISOLATED, false) ? copy(OF_JOB.get()) : OF_JOB.get();
        task.setClassLoader(loader);
        Thread.currentThread().setContextClassLoader(loader);
    }

    private static ClassLoader copy(ClassLoader shared) {
        List<URL> classpath = new ArrayList<>();
        ClassLoader hadoop = shared;
        for (; hadoop instanceof URLClassLoader users; hadoop = hadoop.getParent()) {
            classpath.addAll(0, List.of(users.getURLs()));
        }
        if (!classpath.isEmpty()) {
            ISOLATED_TASKS.incrementAndGet();
        }
        return new URLClassLoader(classpath.toArray(URL[]::new), hadoop);
    }
}
