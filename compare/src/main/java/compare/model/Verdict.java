package compare.model;

import compare.common.Labelled;

/** From best to worst. */
public enum Verdict implements Labelled {
    IDENTICAL(0),
    WITHIN_TOLERANCE(0),
    DIFFERENT(1),
    FAILED(2);

    private final int exitStatus;

    Verdict(int exitStatus) {
        this.exitStatus = exitStatus;
    }

    public int exitStatus() {
        return exitStatus;
    }

    public boolean agrees() {
        return exitStatus == 0;
    }

    public Verdict worse(Verdict other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
