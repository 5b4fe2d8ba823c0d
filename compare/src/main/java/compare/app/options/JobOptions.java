package compare.app.options;

import compare.common.CompareException;
import compare.common.Engine;
import compare.common.worker.Tuning;
import compare.side.FilesSide;
import compare.side.Side;
import compare.side.job.OwnSpark;
import compare.table.UserPath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The user's own jobs, and where their answers are. */
final class JobOptions {
    private static final int MAX_SIDES = 12;

    @Option(
            names = "--mapreduce",
            paramLabel = "COMMAND",
            description = "A shell command that runs your MapReduce job, with {input} and {output} for its paths.")
    private @Nullable String mapReduce;

    @Option(names = "--spark", paramLabel = "COMMAND", description = "The same for your Spark job.")
    private @Nullable String spark;

    @Option(
            names = "--sql",
            paramLabel = "FILE",
            description = "A Spark SQL query over the view 'input', in place of --spark.")
    private @Nullable String sql;

    @Option(
            names = "--side",
            paramLabel = "NAME=COMMAND",
            description = "A side of any name and engine. May be repeated. NAME.KEY=VALUE gives it a query (sql),"
                    + " files, or its own input, output, stdout, workdir, spark-version, spark-home, spark-conf"
                    + " or mapreduce-conf.")
    private List<String> sides = new ArrayList<>();

    @Option(names = "--expected", paramLabel = "PATH", description = "The right answer, to check each job against.")
    private @Nullable String expected;

    @Option(
            names = "--mapreduce-input",
            paramLabel = "PATH",
            description = "An input for MapReduce alone, also as NAME=PATH.")
    private List<String> mapReduceInputs = new ArrayList<>();

    @Option(names = "--spark-input", paramLabel = "PATH", description = "The same for Spark.")
    private List<String> sparkInputs = new ArrayList<>();

    @Option(
            names = "--mapreduce-output",
            paramLabel = "PATH",
            description = "The fixed relative path of the answer, for a command without {output}.")
    private @Nullable String mapReduceOutput;

    @Option(names = "--spark-output", paramLabel = "PATH", description = "The same for Spark.")
    private @Nullable String sparkOutput;

    @Option(
            names = "--mapreduce-stdout",
            paramLabel = "REGEX",
            description = "The answer is the lines of standard output that match; groups, if any, are its fields.")
    private @Nullable Pattern mapReduceLines;

    @Option(names = "--spark-stdout", paramLabel = "REGEX", description = "The same for Spark.")
    private @Nullable Pattern sparkLines;

    @Option(names = "--spark-home", paramLabel = "DIR", description = "Your own Spark, or a folder of its jars.")
    private @Nullable String sparkHome;

    @Option(
            names = "--spark-version",
            paramLabel = "V",
            description = "That release of Spark, fetched once through your Maven settings.")
    private @Nullable String sparkVersion;

    @Option(
            names = "--workdir",
            paramLabel = "DIR",
            description = "The folder that the commands are written for. Default: the current one.")
    private String workdir = ".";

    @Option(names = "--keep-outputs", description = "Keep what each side wrote, in outputs/NAME of --out.")
    boolean keepOutputs;

    boolean hasSide() {
        return mapReduce != null || spark != null || sql != null || !sides.isEmpty();
    }

    @Nullable
    Side expected(Path base) {
        return expected == null ? null : new FilesSide("expected", expected, new UserPath(base, expected));
    }

    Path workdir(Path base) {
        return SideWords.existing(base, workdir, "--workdir");
    }

    /** Those of the short forms come first. */
    List<Side> sides(Path base, Map<Engine, Tuning> tunings) {
        Map<String, SideWords> named = new LinkedHashMap<>();
        BiConsumer<SideWords.Word, String> add = (word, option) ->
                named.computeIfAbsent(word.name(), SideWords::new).add(word.key(), word.value(), option);
        shortForms().forEach((option, words) -> words.forEach(word -> add.accept(word, option)));
        for (String text : sides) {
            SideWords.Word word = SideWords.Word.parse(text);
            add.accept(word, "--side " + text.substring(0, text.indexOf('=')));
        }
        if (named.size() > MAX_SIDES || named.containsKey("expected")) {
            throw new CompareException("A check has up to " + MAX_SIDES + " sides, and none is named 'expected'.");
        }
        OwnSpark own = SideWords.spark(base, sparkHome, sparkVersion).orElse(null);
        return named.values().stream()
                .map(words -> words.side(new SideWords.Shared(base, workdir(base), tunings, own)))
                .toList();
    }

    private Map<String, List<SideWords.Word>> shortForms() {
        Map<String, List<SideWords.Word>> forms = new LinkedHashMap<>();
        forms.put("--mapreduce", words("mapreduce", "command", Stream.ofNullable(mapReduce)));
        forms.put("--mapreduce-input", words("mapreduce", "input", mapReduceInputs.stream()));
        forms.put("--mapreduce-output", words("mapreduce", "output", Stream.ofNullable(mapReduceOutput)));
        forms.put("--mapreduce-stdout", words("mapreduce", "stdout", Stream.ofNullable(mapReduceLines)));
        forms.put("--spark", words("spark", "command", Stream.ofNullable(spark)));
        forms.put("--sql", words("spark", "sql", Stream.ofNullable(sql)));
        forms.put("--spark-input", words("spark", "input", sparkInputs.stream()));
        forms.put("--spark-output", words("spark", "output", Stream.ofNullable(sparkOutput)));
        forms.put("--spark-stdout", words("spark", "stdout", Stream.ofNullable(sparkLines)));
        return forms;
    }

    private static List<SideWords.Word> words(String side, String key, Stream<?> values) {
        return values.map(value -> new SideWords.Word(side, key, value.toString()))
                .toList();
    }
}
