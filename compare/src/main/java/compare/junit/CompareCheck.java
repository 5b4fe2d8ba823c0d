package compare.junit;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * A check of a suite, written in a Java test. Its keys are those of {@code compare.yaml}:
 *
 * <pre>{@code
 * CompareCheck.named("orders per customer")
 *         .with("workload", "count")
 *         .with("input", "src/test/data/orders.csv")
 *         .with("key", "customer")
 *         .with("strategy", "combine")
 *         .expect("max-shuffled-records", 200)
 *         .assertPasses();
 * }</pre>
 *
 * <p>It runs an installed {@code compare}, so no engine is on the test's classpath, and it works in any test framework.
 * A check is immutable, so one can be the start of several.
 */
public final class CompareCheck {
    private final Map<String, Object> keys;
    private final Map<String, Object> expectations;

    private CompareCheck(Map<String, Object> keys, Map<String, Object> expectations) {
        this.keys = keys;
        this.expectations = expectations;
    }

    public static CompareCheck named(String name) {
        return new CompareCheck(Map.of("name", name), Map.of());
    }

    /**
     * Sets an option of {@code compare run}, named without its dashes. A {@code Collection} repeats the option, and a
     * {@code Map} gives KEY=VALUE pairs. Relative paths start from the test's working folder.
     */
    public CompareCheck with(String option, Object value) {
        return new CompareCheck(plus(keys, option, value), expectations);
    }

    /** Sets a key of {@code expect:}. One engine's own limits are a {@code Map} under "mapreduce" or "spark". */
    public CompareCheck expect(String key, Object value) {
        return new CompareCheck(keys, plus(expectations, key, value));
    }

    /**
     * Runs the check.
     *
     * @throws AssertionError with the diff as its message, if the results differ or an expectation fails
     * @throws IllegalStateException if nothing could be decided: a wrong key, bad input, a failed job or no {@code compare}
     */
    public void assertPasses() {
        Map<String, Object> check = expectations.isEmpty() ? keys : plus(keys, "expect", expectations);
        Launcher.find().assertSucceeds(List.of("check", "-"), yaml(Map.of("checks", List.of(check))));
    }

    /** Runs a suite file, or its named checks, and throws as {@link #assertPasses()} does. */
    public static void assertSuitePasses(Path suite, String... only) {
        List<String> arguments =
                new ArrayList<>(List.of("check", suite.toAbsolutePath().toString()));
        Arrays.stream(only).map(name -> "--only=" + name).forEach(arguments::add);
        Launcher.find().assertSucceeds(arguments, "");
    }

    /** Runs {@code compare diff} with its options on two outputs, and throws as {@link #assertPasses()} does. */
    public static void assertSameRows(Path left, Path right, String... options) {
        List<String> arguments = new ArrayList<>(List.of(
                "diff", left.toAbsolutePath().toString(), right.toAbsolutePath().toString()));
        arguments.addAll(List.of(options));
        Launcher.find().assertSucceeds(arguments, "");
    }

    private static Map<String, Object> plus(Map<String, Object> entries, String key, Object value) {
        Map<String, Object> more = new LinkedHashMap<>(entries);
        more.put(key, Objects.requireNonNull(value, key));
        return more;
    }

    private static String yaml(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> yaml(entry.getKey()) + ": " + yaml(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(CompareCheck::yaml).collect(Collectors.joining(", ", "[", "]"));
        }
        String text = value instanceof Duration duration ? duration.toMillis() / 1000.0 + "s" : value.toString();
        return text.codePoints()
                .mapToObj(point ->
                        Character.isLetterOrDigit(point) ? Character.toString(point) : String.format("\\U%08x", point))
                .collect(Collectors.joining("", "\"", "\""));
    }
}
