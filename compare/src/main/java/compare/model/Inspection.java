package compare.model;

import compare.common.Engine;
import compare.common.metrics.Dataflow;
import compare.common.metrics.Shuffle;
import java.util.List;

/** The outcome of {@code inspect}: jobs that ran elsewhere, each on its own. It has no verdict, having no results. */
public record Inspection(List<Job> jobs, Setup setup) implements Report {
    /** One MapReduce job or Spark execution; {@code status} is "succeeded", "failed" or "unfinished". */
    public record Job(
            String log,
            Engine engine,
            String name,
            String status,
            List<Shuffle> shuffles,
            Dataflow dataflow,
            List<Finding> findings) {}

    @Override
    public int exitStatus() {
        return 0;
    }
}
