package compare.mapreduce.local;

import compare.common.probe.ProbeFolder;
import compare.common.probe.ProbeSettings;
import compare.common.worker.Outcome;
import compare.common.worker.RunRequest;
import compare.mapreduce.job.BuiltInRun;
import compare.mapreduce.probe.Ledger;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.io.file.PathUtils;
import org.apache.hadoop.conf.Configuration;

/** One built-in run, measured through a {@link ProbeFolder} just as a user's command is. */
public final class ProbedRun {
    private ProbedRun() {}

    /** The function gives the folder for what one job writes for the next. */
    public static Outcome run(
            RunRequest request,
            Configuration configuration,
            Function<ProbeFolder, org.apache.hadoop.fs.Path> intermediate)
            throws IOException {
        ProbeFolder probe = new ProbeFolder(Files.createTempDirectory("run"));
        try {
            probe.create(new ProbeSettings(request.tuning(), null, Set.of(), 0));
            ProbingProvider.reportTo(probe);
            Outcome outcome =
                    new BuiltInRun(configuration, request, intermediate.apply(probe)).run(new Ledger(probe)::sum);
            PathUtils.copyDirectory(
                    probe.evidence(), Path.of(request.evidenceFolder()), StandardCopyOption.REPLACE_EXISTING);
            return outcome;
        } finally {
            PathUtils.deleteDirectory(probe.path());
        }
    }
}
