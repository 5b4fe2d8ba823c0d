package compare.report;

import compare.model.Comparison;
import compare.model.Difference;
import compare.model.Report;

/** Draws a report as text of 80 columns. */
public final class TerminalReport {
    public static final TerminalReport PLAIN = new TerminalReport();

    public static TerminalReport forStandardOutput() {
        return PLAIN;
    }

    public String render(Report report, boolean explain) {
        return report instanceof Comparison comparison
                ? comparison.verdict() + "  " + comparison.summary() + "\n" + comparison.differences() + "\n"
                : report + "\n";
    }

    public String render(Difference difference) {
        return difference + "\n";
    }
}
