package compare.shrink;

import compare.model.Difference;
import compare.output.Output;

/** Two answers, and how they differ. */
public record Mismatch(Output left, Output right, Difference difference) {}
