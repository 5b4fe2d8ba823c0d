package compare.common.workload;

import compare.common.Labelled;

public enum JoinType implements Labelled {
    INNER,
    LEFT,
    FULL
}
