package compare.common.probe;

import java.io.Serializable;

/**
 * Whether a condition that was asked for really happened to a job.
 *
 * @param evidence a short phrase, such as "the combiner ran 14 times in one map task" or "the job has no combiner"
 */
public record Occurrence(Condition condition, boolean occurred, String evidence) implements Serializable {}
