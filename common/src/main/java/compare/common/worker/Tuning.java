package compare.common.worker;

import java.io.Serializable;
import java.util.Map;

/**
 * What a user asks of an engine beyond the computation.
 *
 * @param smallBuffers shrink the sort buffers, so that small input spills
 * @param failTask fail one task's first attempt, where the engine retries
 * @param settings the engine's own configuration keys
 */
public record Tuning(boolean smallBuffers, boolean failTask, Map<String, String> settings) implements Serializable {
    public static final Tuning NONE = new Tuning(false, false, Map.of());
}
