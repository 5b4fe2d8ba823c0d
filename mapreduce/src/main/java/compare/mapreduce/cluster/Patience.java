package compare.mapreduce.cluster;

import static java.util.Objects.requireNonNullElse;

import compare.common.CompareException;
import compare.common.cluster.Placement;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/** Bounds the wait for a daemon, where Hadoop's clients would retry for a quarter of an hour or for ever. */
final class Patience {
    private static final int SECONDS = 20;

    private Patience() {}

    /** So that a refused connection is reported at once and by name. */
    static void limitRetries(Configuration configuration) {
        configuration.setInt(CommonConfigurationKeysPublic.IPC_CLIENT_CONNECT_MAX_RETRIES_KEY, 2);
        configuration.setLong(YarnConfiguration.RESOURCEMANAGER_CONNECT_MAX_WAIT_MS, 4000);
        configuration.setLong(YarnConfiguration.RESOURCEMANAGER_CONNECT_RETRY_INTERVAL_MS, 1000);
    }

    /** The answer to a short question. The subject is what is asked, as a message names it. */
    static <T> T ask(String subject, Callable<T> question) {
        FutureTask<T> answer = new FutureTask<>(question);
        new Thread(answer).start();
        try {
            return answer.get(SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw problem("Cannot use " + subject, e);
        } catch (TimeoutException | InterruptedException e) {
            throw new CompareException(
                    "Cannot reach " + subject + ": no answer in " + SECONDS
                            + " seconds. Check that the cluster is up, and the addresses in " + Placement.CONFIGURATION
                            + ".",
                    e);
        }
    }

    static CompareException problem(String attempt, Exception failure) {
        Throwable root = ExceptionUtils.getRootCause(failure);
        String reason = requireNonNullElse(root.getMessage(), root.toString())
                .lines()
                .findFirst()
                .orElse("");
        boolean network = root.getClass().getPackageName().equals("java.net");
        return new CompareException(
                attempt + ": " + reason
                        + (network
                                ? ". The cluster cannot be reached: check that it is up, and the addresses in "
                                        + Placement.CONFIGURATION + "."
                                : ""),
                failure);
    }
}
