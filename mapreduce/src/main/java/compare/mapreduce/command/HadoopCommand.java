package compare.mapreduce.command;

import static java.util.Objects.requireNonNull;

import compare.common.CompareException;
import compare.common.cluster.Placement;
import compare.common.probe.ProbeFolder;
import compare.mapreduce.local.Causes;
import compare.mapreduce.local.LocalHadoop;
import compare.mapreduce.local.ProbingProvider;
import compare.mapreduce.local.Shadow;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FsShell;
import org.apache.hadoop.util.ToolRunner;
import org.apache.hadoop.util.VersionInfo;

/** What {@code hadoop}, {@code mapred}, {@code hdfs} and {@code yarn} are inside a user's command. */
public final class HadoopCommand {
    private static final String STREAMING = "org.apache.hadoop.streaming.HadoopStreaming";
    private static final Pattern STREAMING_JAR = Pattern.compile("(.*/)?hadoop[^/]*-streaming[^/]*\\.jar");
    private static final Set<String> OPTIONS_WITH_VALUE = Set.of("--config", "--loglevel");
    private static final String OFFERED =
            "Inside compare there are: hadoop jar, hadoop CLASS, hadoop fs, hdfs dfs, mapred streaming, hadoop classpath"
                    + " and hadoop version.";

    private HadoopCommand() {}

    /** The first argument is the name under which the command was called. */
    public static void main(String[] arguments) {
        Deque<String> words = new ArrayDeque<>(List.of(arguments));
        String tool = words.remove();
        while (words.size() > 1 && OPTIONS_WITH_VALUE.contains(words.peek())) {
            words.remove();
            words.remove();
        }
        try {
            run(tool, next(words, tool + " needs a command. " + OFFERED), words);
        } catch (Exception | LinkageError e) {
            if (!(e instanceof CompareException)) {
                e.printStackTrace(System.err);
            }
            System.err.println(Causes.describe(e));
            System.exit(1);
        }
    }

    private static void run(String tool, String command, Deque<String> rest) throws Exception {
        switch (command) {
            case "version" -> System.out.println("Hadoop " + VersionInfo.getVersion());
            case "classpath" -> System.out.println(System.getProperty("java.class.path"));
            case "fs", "dfs" -> {
                startHadoop();
                Configuration configuration = new Configuration();
                if (Placement.ofThisJvm().isEmpty()) {
                    FileSystem.setDefaultUri(configuration, Shadow.startShell());
                }
                System.exit(ToolRunner.run(configuration, new FsShell(), rest.toArray(String[]::new)));
            }
            case "streaming" -> runMain(new UserClasses(), STREAMING, rest);
            case "jar" -> runJar(next(rest, "Usage: " + tool + " jar JAR [CLASS] ARGUMENTS..."), rest);
            default -> runMain(new UserClasses(), command, rest);
        }
    }

    private static void runJar(String jar, Deque<String> rest) throws Exception {
        UserClasses classes = new UserClasses();
        // Commands name Streaming by its place in an installation that this machine need not have.
        if (STREAMING_JAR.matcher(jar).matches()) {
            runMain(classes, STREAMING, rest);
            return;
        }
        String main = classes.addJar(Path.of(jar))
                .orElseGet(() -> next(rest, jar + " has no Main-Class. Name the class after the jar."));
        runMain(classes, main, rest);
    }

    private static void runMain(UserClasses classes, String name, Deque<String> arguments) throws Exception {
        startHadoop();
        ClassLoader loader = classes.loader();
        Thread.currentThread().setContextClassLoader(loader);
        Class<?> main;
        try {
            main = Class.forName(name.replace('/', '.'), false, loader);
        } catch (ClassNotFoundException e) {
            throw new CompareException(
                    "There is no class " + name
                            + " in the jar or on HADOOP_CLASSPATH. Give its name with its package.\n" + OFFERED,
                    e);
        }
        Method entry = main.getMethod("main", String[].class);
        entry.setAccessible(!main.getModule().isNamed());
        entry.invoke(null, (Object) arguments.toArray(String[]::new));
    }

    private static void startHadoop() throws IOException {
        ProbeFolder probe = ProbeFolder.fromEnvironment();
        if (Placement.ofThisJvm().isEmpty()) {
            Shadow.castOutside(
                    requireNonNull(probe.path().getParent()), probe.temporary().resolve("hdfs"));
            LocalHadoop.install(Files.createTempDirectory(probe.temporary(), "hadoop"));
        }
        ProbingProvider.reportTo(probe);
    }

    private static String next(Deque<String> words, String complaint) {
        if (words.isEmpty()) {
            throw new CompareException(complaint);
        }
        return words.remove();
    }
}
