package compare.app.cli;

import compare.check.Outcome;
import compare.check.Runner;
import compare.common.CompareException;
import compare.common.Labelled;
import compare.model.Report;
import compare.model.search.HuntReport;
import compare.model.text.Visible;
import compare.report.MarkdownReport;
import compare.report.OutputFolder;
import compare.report.ReportJson;
import compare.report.TerminalReport;
import compare.side.cluster.RemoteFiles;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a report goes, and in which format. */
final class OutputOptions {
    enum Format implements Labelled {
        TEXT,
        JSON,
        MARKDOWN
    }

    @Option(names = "--format", paramLabel = "FORMAT", description = "Print text (the default), json or markdown.")
    private Format format = Format.TEXT;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Also write report.json, report.html, junit.xml and the results into this folder.")
    private @Nullable Path folder;

    @Option(names = "--explain", description = "Also print each run's stages, shuffles, partitions and hot keys.")
    private boolean explain;

    private @Nullable OutputFolder output;

    /** Checks the folder before the work begins, and clears it of older results, so that a failure leaves no verdict. */
    void prepare() {
        prepare(List.of());
    }

    /** Like {@link #prepare()}, but spares the paths that the command has yet to read. */
    void prepare(Collection<Path> stillNeeded) {
        if (folder != null) {
            RemoteFiles.refuseUri(folder.toString(), "--out takes a folder on this machine.");
            output = OutputFolder.prepare(folder, stillNeeded);
        }
    }

    @Nullable
    Path folder() {
        return folder;
    }

    /** For a round of a watch that has no verdict. */
    void withdraw() {
        if (folder != null) {
            OutputFolder.withdraw(folder, List.of());
        }
    }

    /** Leaves no older verdict in the folder that these words name, however wrong the rest of them are. */
    static void withdraw(List<String> words) {
        try {
            List<Path> named = words.stream()
                    .map(word -> Path.of(word.replaceFirst("^--[\\w-]+=", "")))
                    .toList();
            for (int index = 0; index < words.size(); index++) {
                if (words.get(index).startsWith("--out=")
                        || (index > 0 && words.get(index - 1).equals("--out"))) {
                    OutputFolder.withdraw(named.get(index), named);
                }
            }
        } catch (CompareException | InvalidPathException | UncheckedIOException problem) {
            System.err.println("compare: an older verdict may be left in the folder of --out.");
        }
    }

    /** A run that replaced the baseline which it had failed against would pass when tried again. */
    void refuseToReplace(Path baseline) {
        if (folder != null && OutputFolder.isReport(folder, baseline)) {
            throw new CompareException("--out would replace the baseline " + baseline
                    + ". Keep the baseline elsewhere, and write it with --baseline FILE --update.");
        }
    }

    boolean isText() {
        return format != Format.JSON;
    }

    /** How much of a run must be kept. A report that a later command can read may become a baseline. */
    Runner.Detail detail(boolean forBaseline) {
        return new Runner.Detail(forBaseline || folder != null || format == Format.JSON, folder != null, forBaseline);
    }

    /**
     * Stores the report in the prepared folder, prints it, and returns the exit status. A report that cannot be stored
     * is not printed, so that status 2 never follows a verdict.
     *
     * @param attachments from a name relative to the folder to the scratch file or folder that is moved there
     */
    int publish(Report report, Map<String, Path> attachments) {
        if (folder != null) {
            Objects.requireNonNull(output, "prepare() comes first").publish(report, attachments);
        }
        return print(report);
    }

    /** Shows a hunt's latest find and stores all so far, since the user may not wait for the end. */
    void keep(Outcome soFar) {
        List<HuntReport.Find> finds =
                Objects.requireNonNull(soFar.comparison().hunt()).finds();
        HuntReport.Find latest = finds.get(finds.size() - 1);
        if (output != null) {
            output.publish(soFar.comparison(), soFar.attachments());
        }
        System.err.println(Visible.text("Found: " + latest.cause()));
        latest.inputs().forEach(input -> input.lines().forEach(line -> System.err.println("  " + Visible.text(line))));
    }

    /** Returns the exit status. */
    int print(Report report) {
        System.out.print(
                switch (format) {
                    case MARKDOWN -> MarkdownReport.render(report, explain);
                    case TEXT -> TerminalReport.forStandardOutput().render(report, explain);
                    case JSON -> ReportJson.render(report);
                });
        if (System.out.checkError()) {
            throw new CompareException(
                    "Cannot write the report to standard output: it is closed, or its disk is full.");
        }
        return report.exitStatus();
    }
}
