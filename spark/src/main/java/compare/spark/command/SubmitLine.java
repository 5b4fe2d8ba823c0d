package compare.spark.command;

import static java.util.stream.Collectors.joining;

import compare.spark.session.LocalSettings;
import compare.spark.session.Site;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of {@code spark-submit}.
 *
 * @param options each option with its value, in order
 * @param application the jar or script, and then its own arguments
 */
record SubmitLine(List<Option> options, List<String> application) {
    private static final Set<String> SWITCHES =
            Set.of("--verbose", "-v", "--version", "--help", "-h", "--supervise", "--load-spark-defaults");

    record Option(String name, @Nullable String value) {}

    static SubmitLine parse(List<String> words) {
        List<Option> options = new ArrayList<>();
        Deque<String> rest = new ArrayDeque<>(words);
        while (!rest.isEmpty() && rest.getFirst().startsWith("-")) {
            String word = rest.removeFirst();
            int equals = word.indexOf('=');
            options.add(
                    equals > 0
                            ? new Option(word.substring(0, equals), word.substring(equals + 1))
                            : new Option(word, SWITCHES.contains(word) ? null : rest.pollFirst()));
        }
        return new SubmitLine(options, List.copyOf(rest));
    }

    boolean isPython() {
        return !application.isEmpty() && application.get(0).endsWith(".py");
    }

    Optional<String> option(String name) {
        return values(Set.of(name)).reduce((earlier, later) -> later);
    }

    /** A setting that has an option of its own, which wins over {@code --conf}. */
    Optional<String> setting(String option, String key) {
        return option(option)
                .or(() -> values(Set.of("--conf", "-c"))
                        .filter(pair -> pair.startsWith(key + "="))
                        .map(pair -> pair.substring(key.length() + 1))
                        .reduce((earlier, later) -> later));
    }

    private Stream<String> values(Set<String> names) {
        return options.stream()
                .filter(option -> names.contains(option.name()))
                .flatMap(option -> Stream.ofNullable(option.value()));
    }

    /** The same line for a driver in this JVM, with the site's master and with settings that win over the line's own. */
    String[] at(Site site, Map<String, String> settings) {
        List<String> words = new ArrayList<>();
        for (Option option : options) {
            if (!option.name().equals("--remote")) {
                words.add(option.name());
                Optional.ofNullable(option.value()).ifPresent(words::add);
            }
        }
        String master = site.master(setting("--master", LocalSettings.MASTER).orElse(""));
        words.addAll(List.of("--master", master, "--deploy-mode", "client"));
        if (!site.jars().isEmpty()) {
            words.add("--jars");
            words.add(Stream.concat(setting("--jars", "spark.jars").stream(), site.jars().stream())
                    .collect(joining(",")));
        }
        settings.forEach((key, value) -> words.addAll(List.of("--conf", key + "=" + value)));
        words.addAll(application);
        return words.toArray(String[]::new);
    }
}
