package compare.model;

/** What a command found, as plain data. Every format is drawn from it, and {@code report.json} stores it whole. */
public sealed interface Report permits Comparison, SuiteReport, Inspection {
    int FORMAT_VERSION = 1;

    Setup setup();

    int exitStatus();
}
