package compare.spark.command;

import java.io.IOException;
import java.net.URISyntaxException;
import java.util.stream.Stream;

/** Runs a {@code --sql} file as a user's job like any other: {@code FILE OUTPUT NAME=text:PATH|NAME=parquet:PATH...}. */
public final class SqlCommand {
    private SqlCommand() {}

    public static void main(String[] arguments) throws IOException, InterruptedException, URISyntaxException {
        // "spark-internal" is spark-submit's name for a class that is on the classpath already.
        Stream<String> job = Stream.of("--class", SqlJob.class.getName(), "spark-internal");
        SubmitCommand.main(Stream.concat(job, Stream.of(arguments)).toArray(String[]::new));
    }
}
