package compare.common.worker;

import compare.common.metrics.Measurement;
import java.io.Serializable;

/** How a run ended. */
public sealed interface Outcome extends Serializable {
    record Succeeded(Measurement measurement) implements Outcome {}

    /** A failure, with the task's own exception or standard error in a few lines and without a stack trace. */
    record Failed(String cause) implements Outcome {}
}
