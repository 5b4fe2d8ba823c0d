package compare.common.workload;

import java.io.Serializable;

/** A column of a staged table or of a result, under its physical name. */
public record Column(String name, ColumnType type) implements Serializable {}
