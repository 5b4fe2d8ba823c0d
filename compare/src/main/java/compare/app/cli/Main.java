package compare.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import compare.app.options.Parser;
import compare.host.Installation;
import compare.host.Problems;
import compare.host.StartupCache;
import compare.host.Workspace;
import compare.model.Setup;
import compare.model.text.Spelling;
import compare.model.text.Visible;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point: picks the subcommand, and turns every problem into a message and status 2. */
@Command(
        name = "compare",
        scope = CommandLine.ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Versions.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        description =
                "Runs one computation on Hadoop MapReduce and on Spark, proves that the results match, and shows how the data moved.")
public final class Main {
    private static final int UNDECIDED = 2;
    private static final List<String> OUTPUT_OPTIONS = List.of("--format", "--out", "--explain");
    private static final String EXAMPLES = """

            Examples:
              compare run --workload skewcount
              compare run --workload average --input trips.csv --key city --value fare
              compare diff mapreduce-output/ spark-output/
              compare run --help

            Exit status: 0 the results agree, 1 they differ, 2 it could not be decided.""";

    private Main() {}

    private static Map<String, Supplier<Object>> subcommands() {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("run", RunCommand::new);
        commands.put("diff", DiffCommand::new);
        commands.put("check", CheckCommand::new);
        commands.put("inspect", InspectCommand::new);
        commands.put("report", ReportCommand::new);
        commands.put("init", InitCommand::new);
        commands.put("grade", GradeCommand::new);
        commands.put("list", ListCommand::new);
        commands.put("completion", CompletionCommand::new);
        return commands;
    }

    public static void main(String[] arguments) {
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        // The libraries log through SLF4J, which would complain on the terminal that nothing listens.
        System.setProperty("slf4j.internal.verbosity", "ERROR");
        int status = UNDECIDED;
        try {
            status = commandLine(arguments).execute(arguments);
            if (status != UNDECIDED && Workspace.usedEngines()) {
                StartupCache.prepare();
            }
        } catch (RuntimeException | Error problem) {
            // Left to the JVM this would be status 1, which means that results differ.
            complain(Problems.describe(problem), arguments);
        }
        System.exit(status);
    }

    static CommandLine commandLine(String... arguments) {
        CommandLine line = new CommandLine(new Main());
        line.getCommandSpec().usageMessage().footer(EXAMPLES);
        Map<String, Supplier<Object>> commands = subcommands();
        // Reading a command's options takes time, so only the chosen one is read.
        if (arguments.length > 0 && commands.containsKey(arguments[0])) {
            commands.keySet().retainAll(Set.of(arguments[0]));
        }
        commands.forEach((name, command) -> line.addSubcommand(name, command.get()));
        return Parser.configure(line)
                .setHelpFactory(GroupedHelp::new)
                .setParameterExceptionHandler((problem, given) -> complain(misuse(problem), arguments))
                .setExecutionExceptionHandler(
                        (problem, command, parsed) -> complain(Problems.describe(problem), arguments));
    }

    private static String misuse(ParameterException problem) {
        CommandSpec command = problem.getCommandLine().getCommandSpec();
        String message = String.valueOf(problem.getMessage());
        if (problem instanceof UnmatchedArgumentException unknown) {
            String word = unknown.getUnmatched().get(0).split("=", 2)[0];
            Set<String> known = new TreeSet<>(command.optionsMap().keySet());
            known.addAll(command.subcommands().keySet());
            message = "'" + word + "' is not known here." + Spelling.suggestion(word, known);
        } else if (command.parent() == null) {
            return message + "\n" + problem.getCommandLine().getUsageMessage();
        }
        return message + "\nSee '" + command.qualifiedName() + " --help'.";
    }

    private static int complain(String message, String... arguments) {
        System.err.println("compare: " + Visible.lines(message));
        OutputOptions.withdraw(List.of(arguments));
        return UNDECIDED;
    }

    /** What repeats the running command. */
    static Setup setup(CommandSpec command) {
        List<String> arguments = new ArrayList<>();
        Iterator<String> given =
                command.root().commandLine().getParseResult().originalArgs().iterator();
        while (given.hasNext()) {
            String word = given.next();
            if (!OUTPUT_OPTIONS.contains(word.split("=", 2)[0])) {
                arguments.add(word);
            } else if (word.equals("--format") || word.equals("--out")) {
                given.next();
            }
        }
        return new Setup(arguments, Installation.versions(), Map.of());
    }

    static final class Versions implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return Installation.versions().entrySet().stream()
                    .map(version -> version.getKey() + " " + version.getValue())
                    .toArray(String[]::new);
        }
    }
}
