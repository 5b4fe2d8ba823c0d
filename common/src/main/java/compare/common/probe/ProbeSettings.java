package compare.common.probe;

import compare.common.worker.Tuning;
import java.io.Serializable;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the tool asks of the {@code hadoop}, {@code mapred} and {@code spark-submit} that a user's command calls.
 *
 * @param sparkHome the user's own Spark, or a folder of its jars
 * @param conditions empty in a plain run, which leaves the job's own settings alone
 * @param seed makes the conditions repeatable
 */
public record ProbeSettings(Tuning tuning, @Nullable String sparkHome, Set<Condition> conditions, long seed)
        implements Serializable {}
