package compare.app.options;

import compare.common.CompareException;
import compare.common.Engine;
import compare.common.Labelled;
import compare.common.worker.Tuning;
import compare.model.Run;
import compare.model.text.Spelling;
import compare.side.FilesSide;
import compare.side.JobSide;
import compare.side.Side;
import compare.side.job.Inputs;
import compare.side.job.Job;
import compare.side.job.OwnSpark;
import compare.side.job.Program;
import compare.side.job.answer.Answer;
import compare.side.job.folder.Placeholders;
import compare.table.UserPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that was said of one side, by {@code --side} and its short forms. */
public final class SideWords {
    private static final List<String> KINDS =
            Stream.of(Kind.values()).map(Kind::label).toList();
    private static final List<String> REPEATABLE = List.of("input", "spark-conf", "mapreduce-conf");
    public static final List<String> KEYS = Stream.of(
                    KINDS, REPEATABLE, List.of("output", "stdout", "spark-version", "spark-home", "workdir"))
            .flatMap(List::stream)
            .toList();

    private final String name;
    private final Map<String, List<Said>> said = new LinkedHashMap<>();

    /** What the check says for all of its sides. */
    record Shared(
            Path base,
            Path workdir,
            Map<Engine, Tuning> tunings,
            @Nullable OwnSpark spark) {}

    /** The kinds of side, each under the key that asks for it. */
    private enum Kind implements Labelled {
        COMMAND((words, shared) -> words.job(words.script(shared), shared)),
        SQL((words, shared) -> words.job(words.query(shared), shared)),
        FILES((words, shared) ->
                new FilesSide(words.name, words.title(), new UserPath(shared.base(), words.alone("files"))));

        @SuppressWarnings("ImmutableEnumChecker") // No maker holds anything.
        private final BiFunction<SideWords, Shared, Side> maker;

        Kind(BiFunction<SideWords, Shared, Side> maker) {
            this.maker = maker;
        }
    }

    /** A value, and the option that it came by, for a message. */
    private record Said(String value, String option) {}

    /** One {@code NAME=COMMAND} or {@code NAME.KEY=VALUE}. */
    record Word(String name, String key, String value) {
        private static final Pattern SHAPE = Pattern.compile("(?s)(\\w[\\w-]{0,39})(?:\\.([\\w-]+))?=(.*)");

        static Word parse(String text) {
            Matcher parts = SHAPE.matcher(text);
            if (!parts.matches()) {
                throw new CompareException("--side takes NAME=COMMAND or NAME.KEY=VALUE."
                        + " A name has up to 40 letters, digits, '_' and '-'.");
            }
            String key = parts.group(2) == null ? "command" : parts.group(2);
            if (!KEYS.contains(key)) {
                throw new CompareException("A side has no '" + key + "'." + Spelling.suggestion(key, KEYS) + " It has "
                        + String.join(", ", KEYS) + ".");
            }
            return new Word(parts.group(1), key, parts.group(3));
        }
    }

    SideWords(String name) {
        this.name = name;
    }

    void add(String key, String value, String option) {
        List<Said> values = said.computeIfAbsent(key, unused -> new ArrayList<>());
        if (!values.isEmpty() && !REPEATABLE.contains(key)) {
            throw new CompareException(
                    "The side '" + name + "' has its " + key + " twice. Give each side its own name.");
        }
        values.add(new Said(value, option));
    }

    /** The side, with the check's settings wherever it has none of its own. */
    Side side(Shared shared) {
        List<Kind> kinds = Stream.of(Kind.values())
                .filter(kind -> said.containsKey(kind.label()))
                .toList();
        if (kinds.isEmpty()) {
            throw new CompareException(said.values().iterator().next().get(0).option()
                    + " has no effect, since the side '" + name + "' has no command, query or files.");
        }
        if (kinds.size() > 1) {
            throw new CompareException("Give " + option(kinds.get(0).label()) + " or "
                    + option(kinds.get(1).label()) + ", not both.");
        }
        return kinds.get(0).maker.apply(this, shared);
    }

    private String title() {
        return Run.titleOf(name);
    }

    /** The value of a kind that runs no job, and so takes no other key. */
    private String alone(String kind) {
        refuseAllBut(List.of(kind), "runs nothing");
        return one(kind).orElseThrow();
    }

    private Side job(Program program, Shared shared) {
        Path base = shared.base();
        Job job = new Job(
                title(),
                program,
                Inputs.parse(base, all("input")),
                tunings(shared.tunings()),
                spark(base, one("spark-home").orElse(null), one("spark-version").orElse(null))
                        .orElse(shared.spark()));
        Engine namedAfter = Stream.of(Engine.values())
                .filter(engine -> engine.label().equals(name))
                .findFirst()
                .orElse(null);
        return new JobSide(name, job, namedAfter);
    }

    static Optional<OwnSpark> spark(Path base, @Nullable String home, @Nullable String version) {
        if (home != null && version != null) {
            throw new CompareException("Give --spark-home or --spark-version, not both: each says which Spark runs.");
        }
        return home != null
                ? Optional.of(new OwnSpark.Home(existing(base, home, "--spark-home")))
                : Optional.ofNullable(version).map(OwnSpark.Version::new);
    }

    static Path existing(Path base, String given, String option) {
        Path path = new UserPath(base, given).path().normalize();
        if (!Files.exists(path)) {
            throw new CompareException(option + " names " + given + ", which does not exist. Check the path.");
        }
        return path;
    }

    private Program script(Shared shared) {
        String command = one("command").orElseThrow();
        return new Program.Script(command, folder(shared), answer(command));
    }

    private Program query(Shared shared) {
        refuseAllBut(List.of("sql", "input", "workdir", "spark-conf", "spark-version", "spark-home"), "is a query");
        String sql = one("sql").orElseThrow();
        return new Program.Query(sql, existing(shared.base(), sql, option("sql")), folder(shared));
    }

    private Path folder(Shared shared) {
        return one("workdir")
                .map(own -> existing(shared.base(), own, option("workdir")))
                .orElse(shared.workdir());
    }

    private Answer answer(String command) {
        Optional<String> path = one("output");
        Optional<String> lines = one("stdout");
        if (path.isPresent() && lines.isPresent()) {
            throw new CompareException("Give " + option("output") + " or " + option("stdout") + ", not both.");
        }
        if (lines.isPresent()) {
            try {
                return new Answer.Printed(Pattern.compile(lines.get()));
            } catch (PatternSyntaxException e) {
                throw new CompareException(
                        option("stdout") + " is not a regular expression: " + e.getDescription() + ".", e);
            }
        }
        if (path.isPresent()) {
            Path relative = Path.of(path.get()).normalize();
            if (relative.isAbsolute()
                    || relative.startsWith("..")
                    || relative.toString().isEmpty()) {
                throw new CompareException(option("output")
                        + " must be a path inside the job's working folder, such as 'output', not '" + path.get()
                        + "'.");
            }
            return new Answer.Written(path.get());
        }
        if (!Placeholders.uses(command, Answer.PLACEHOLDER)) {
            String by = option("command");
            String remedies = by.startsWith("--side")
                    ? by + ".output=PATH or " + by + ".stdout=REGEX."
                    : by + "-output PATH or " + by + "-stdout REGEX.";
            throw new CompareException("The " + by
                    + " command has no {output}. Put {output} where the job takes its output folder, or say where the answer is with "
                    + remedies);
        }
        return new Answer.Written("{" + Answer.PLACEHOLDER + "}");
    }

    private Map<Engine, Tuning> tunings(Map<Engine, Tuning> common) {
        Map<Engine, Tuning> own = new EnumMap<>(Engine.class);
        common.forEach((engine, tuning) -> {
            String key = engine.label() + "-conf";
            Map<String, String> settings = new LinkedHashMap<>(tuning.settings());
            for (String setting : all(key)) {
                int equals = setting.indexOf('=');
                if (equals < 1) {
                    throw new CompareException(option(key) + " takes KEY=VALUE.");
                }
                settings.put(setting.substring(0, equals), setting.substring(equals + 1));
            }
            own.put(engine, new Tuning(tuning.smallBuffers(), tuning.failTask(), Map.copyOf(settings), tuning.trace()));
        });
        return own;
    }

    private void refuseAllBut(List<String> keys, String reason) {
        for (String key : said.keySet()) {
            if (!keys.contains(key)) {
                throw new CompareException(
                        option(key) + " has no effect, since the side '" + name + "' " + reason + ".");
            }
        }
    }

    private List<String> all(String key) {
        return said.getOrDefault(key, List.of()).stream().map(Said::value).toList();
    }

    private Optional<String> one(String key) {
        return all(key).stream().findFirst();
    }

    private String option(String key) {
        return said.getOrDefault(key, List.of()).get(0).option();
    }
}
