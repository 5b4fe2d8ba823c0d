package compare.mapreduce.cluster;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.YarnApplicationState;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** A run's applications on YARN, known by their tags. */
record Applications(YarnClient yarn, String title) {
    static final EnumSet<YarnApplicationState> ACTIVE =
            EnumSet.range(YarnApplicationState.NEW, YarnApplicationState.RUNNING);
    private static final int POLL_MILLISECONDS = 200;
    private static final int GRACE_POLLS = 15;
    private static final int CONTAINERS_END_MILLISECONDS = 3000;

    static Applications connect(Configuration configuration) {
        String title = "YARN's ResourceManager at "
                + configuration.get(YarnConfiguration.RM_HA_IDS, configuration.get(YarnConfiguration.RM_ADDRESS));
        return Patience.ask(title, () -> {
            YarnClient yarn = YarnClient.createYarnClient();
            yarn.init(configuration);
            yarn.start();
            if (yarn.getYarnClusterMetrics().getNumNodeManagers() == 0) {
                throw new IOException("it has no NodeManager, so no job would ever start.");
            }
            return new Applications(yarn, title);
        });
    }

    void end(List<String> tags) {
        Patience.ask(title, () -> {
            // An application whose driver has just stopped is still telling YARN that it succeeded.
            for (int poll = 0; poll < GRACE_POLLS && !active(tags).isEmpty(); poll++) {
                Thread.sleep(POLL_MILLISECONDS);
            }
            List<ApplicationReport> running = active(tags);
            for (ApplicationReport application : running) {
                yarn.killApplication(application.getApplicationId(), "The compare run that started it has ended.");
            }
            if (!running.isEmpty()) {
                // Nodes learn of a kill at their next heartbeat, and until then their containers write files.
                Thread.sleep(CONTAINERS_END_MILLISECONDS);
            }
            return running;
        });
    }

    private List<ApplicationReport> active(List<String> tags) throws IOException, YarnException {
        return yarn.getApplications(null, ACTIVE, Set.copyOf(tags));
    }
}
