package compare.app.options;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import compare.app.options.search.HuntingOptions;
import compare.app.options.search.ShrinkOptions;
import compare.app.options.search.StressOptions;
import compare.check.Check;
import compare.check.Searches;
import compare.check.expect.Expectations;
import compare.common.CompareException;
import compare.common.workload.Strategy;
import compare.common.workload.Workload;
import compare.match.Equality;
import compare.side.BuiltInSide;
import compare.side.JobSide;
import compare.side.ReferenceSide;
import compare.side.Setting;
import compare.side.Side;
import compare.side.Task;
import compare.side.job.Inputs;
import compare.side.job.Program;
import compare.table.UserPath;
import compare.workload.stage.StagingRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** One run, in the words that the command line, a suite and a Java test all use. */
public final class RunOptions {
    private static final Set<String> BUILT_IN_ONLY = Set.of("strategy", "splits", "partitions", "repartition");
    static final Set<String> WORKLOAD_ONLY = Set.of(
            "value", "right-key", "join-type", "window", "top", "rounds", "rows", "key-count", "hot-share", "zipf");

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--input",
            paramLabel = "PATH",
            description = "A file, folder or glob. Your own jobs may have several, as NAME=PATH.")
    List<String> inputs = new ArrayList<>();

    @Option(
            names = "--key",
            paramLabel = "COL",
            split = ",",
            description =
                    "The key columns, by name or position: of the input with --workload, otherwise of the jobs' output.")
    List<String> keys = new ArrayList<>();

    @Mixin
    WorkloadOptions builtIn;

    @Mixin
    GeneratedDataOptions generating;

    @Mixin
    InputOptions reading;

    @Mixin
    JobOptions jobs;

    @Mixin
    DiffOptions comparing;

    @Mixin
    TableOptions tables;

    @Mixin
    StressOptions stress;

    @Mixin
    ShrinkOptions shrink;

    @Mixin
    HuntingOptions hunting;

    @Mixin
    EngineOptions engines;

    @Mixin
    ClusterOptions cluster;

    /** Throws picocli's {@code ParameterException} for words that are not options of {@code run}. */
    public static RunOptions parse(List<String> arguments) {
        RunOptions options = new RunOptions();
        Parser.of(options).parseArgs(arguments.toArray(String[]::new));
        return options;
    }

    public List<Given> given() {
        return Given.in(spec);
    }

    /** Every path that an option names to be read. */
    public List<UserPath> paths(Path base) {
        return given().stream().flatMap(option -> option.paths(base)).toList();
    }

    /** Refuses a strategy that the workload does not have, without looking at any file. */
    public void checkStrategies() {
        if (builtIn.workload != null) {
            builtIn.sides(builtIn.workload, engines.tunings());
        }
    }

    /**
     * The check that these options describe. An option that would have no effect is refused, since the user expects
     * it to change something.
     *
     * @param base the folder that relative paths start from
     */
    public Check check(Path base, Expectations expectations) {
        Workload workload = builtIn.workload;
        long seed = requireNonNullElse(generating.options().seed(), 0L);
        Searches searches = new Searches(stress.plan(), shrink.budget(), hunting.options(seed));
        Inputs shared = inputs(base);
        List<Side> sides = jobs.hasSide() ? usersSides(base, searches) : builtInSides();
        Task task = workload == null ? null : task(workload, base, shared, searches);
        Side truth = task == null ? jobs.expected(base) : new ReferenceSide();
        if (sides.size() == 1 && truth == null && searches.stress() == null) {
            throw new CompareException(
                    "One side alone has nothing to be compared with. Add another job, --expected PATH, --workload NAME or --stress.");
        }
        if (!cluster.isOn()) {
            cluster.refuseIfLocal(given().stream().flatMap(Given::locations));
        } else if (!searches.equals(Searches.NONE)) {
            throw new CompareException("--stress, --shrink and --hunt do not run on a cluster."
                    + " Try them on this machine, with a sample of the input.");
        }
        // With a workload, --key and --type describe the input.
        Equality equality =
                task != null ? comparing.equality(base, List.of(), Map.of()) : comparing.equality(base, keys, typed());
        if (sides.size() + (truth == null ? 0 : 1) > 2 || sides.stream().anyMatch(RunOptions::isQuery)) {
            equality = equality.shared();
        }
        return new Check(
                shared,
                sides,
                truth,
                tables.addTo(equality, base),
                expectations,
                searches,
                new Setting(
                        task,
                        reading.read(comparing.jars(base)),
                        engines.timeout,
                        seed,
                        cluster.destination(engines.tunings())),
                jobs.keepOutputs,
                new RunRecipe(this, base));
    }

    private Inputs inputs(Path base) {
        if (!jobs.hasSide() && inputs.size() > 1) {
            throw new CompareException(
                    "A built-in workload takes one --input. Give a folder or a quoted glob for several files, and --right for the other side of a join.");
        }
        Inputs given = jobs.hasSide() || inputs.isEmpty()
                ? Inputs.parse(base, inputs)
                : new Inputs(Map.of(Inputs.FIRST, new UserPath(base, inputs.get(0))));
        return builtIn.right == null
                ? given
                : given.with(new Inputs(Map.of(Inputs.RIGHT, new UserPath(base, builtIn.right))));
    }

    private List<Side> builtInSides() {
        Workload workload = builtIn.workload;
        if (workload == null) {
            throw new CompareException("""
                    Say what to run: a built-in workload, or your own jobs.
                      compare run --workload skewcount
                      compare run --input PATH --mapreduce 'hadoop jar ... {input} {output}' --spark '...'""");
        }
        Set<String> ofJobs = namesIn("jobs", "comparing", "tables", "stress", "shrink", "hunting");
        // An input may hold Writables too.
        ofJobs.remove("jars");
        refuse(ofJobs, "applies to your own jobs. Add --mapreduce, --spark or --sql, or leave it out.");
        return builtIn.sides(workload, engines.tunings());
    }

    private List<Side> usersSides(Path base, Searches searches) {
        refuse(BUILT_IN_ONLY, "applies to the built-in jobs. Your own jobs keep their settings; --stress varies them.");
        List<Side> sides = jobs.sides(base, engines.tunings());
        if (sides.stream().noneMatch(JobSide.class::isInstance)) {
            String reason = "has no effect, since every side is files that exist.";
            refuse(namesIn("engines", "stress", "shrink", "hunting"), reason);
            refuse(Set.of("workdir", "spark-home", "spark-version", "keep-outputs"), reason);
            refuse(builtIn.workload == null ? Set.of("input", "right") : Set.of(), reason);
        }
        if (builtIn.workload != null) {
            refuse(Set.of("expected"), "and --workload each say what the right answer is. Give one of them, not both.");
            return sides;
        }
        refuse(WORKLOAD_ONLY, "needs --workload, whose reference your job is then checked against.");
        if (searches.equals(Searches.NONE)) {
            for (Given option : given()) {
                if (isIdleWithoutSearch(option.name())) {
                    throw new CompareException("--" + option.name()
                            + (option.name().equals("seed")
                                    ? " has no effect here. It goes with generated data, --stress or --hunt."
                                    : " says how the tool reads an input, and here only your commands do."
                                            + " For their answers see --output-separator and --output-header."));
                }
            }
        }
        return sides;
    }

    /** Whether only a search gives the option an effect, as where nothing but the user's commands read the input. */
    boolean isIdleWithoutSearch(String name) {
        if (name.equals("seed")) {
            return builtIn.workload == null || !inputs.isEmpty();
        }
        return builtIn.workload == null
                && !name.equals("type")
                && namesIn("reading").contains(name)
                && given().stream()
                        .flatMap(Given::parts)
                        .noneMatch(part -> part.name().equals("sql"));
    }

    private Task task(Workload workload, Path base, Inputs shared, Searches searches) {
        UserPath input = shared.byName().get(Inputs.FIRST);
        boolean salted = !jobs.hasSide()
                && builtInSides().stream().anyMatch(side -> ((BuiltInSide) side).strategy() == Strategy.SALTED);
        StagingRequest staging = new StagingRequest(
                workload,
                input,
                keys,
                builtIn.value,
                shared.byName().get(Inputs.RIGHT),
                builtIn.rightKeys,
                builtIn.joinType,
                builtIn.parameters(),
                builtIn.splits(),
                salted,
                reading.read(comparing.jars(base)),
                input != null && !searches.equals(Searches.NONE)
                        ? generating.options().withSeed(null)
                        : generating.options());
        Task task = new Task(
                staging, !jobs.hasSide(), builtIn.splits != null, builtIn.partitions(workload), builtIn.repartition());
        task.on(shared).check();
        return task;
    }

    private Map<String, String> typed() {
        Map<String, String> types = requireNonNull(spec.findOption("--type")).getValue();
        return new LinkedHashMap<>(types);
    }

    private static boolean isQuery(Side side) {
        return side instanceof JobSide job && job.job().program() instanceof Program.Query;
    }

    private Set<String> namesIn(String... mixins) {
        return Stream.of(mixins)
                .flatMap(mixin -> requireNonNull(spec.mixins().get(mixin)).optionsMap().keySet().stream())
                .map(option -> option.substring(2))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private void refuse(Set<String> names, String reason) {
        for (Given option : given()) {
            if (names.contains(option.name())) {
                throw new CompareException("--" + option.name() + " " + reason);
            }
        }
    }
}
