package compare.common.metrics;

import java.io.Serializable;
import java.util.List;

/** Everything measured of one run. The shuffles are in the order in which they ran. */
public record Measurement(List<Shuffle> shuffles, Dataflow dataflow) implements Serializable {}
