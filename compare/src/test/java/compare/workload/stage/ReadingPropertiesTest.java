package compare.workload.stage;

import static compare.common.workload.Workload.*;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import compare.common.CompareException;
import compare.common.workload.Workload;
import compare.host.database.Database;
import compare.table.file.FileFormat;
import compare.table.options.DecimalMark;
import compare.table.options.Quoting;
import compare.table.options.ReadOptions;
import compare.table.records.Records;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import org.apache.commons.io.FileUtils;

class ReadingPropertiesTest {
    private final Path folder = Files.createTempDirectory("reading");
    private final Stager stager = new Stager(folder);

    ReadingPropertiesTest() throws IOException {}

    @AfterProperty
    void deleteFolder() throws IOException {
        FileUtils.deleteDirectory(folder.toFile());
    }

    private static Arbitrary<String> made(int most, String... pieces) {
        return Arbitraries.of(pieces).list().ofMaxSize(most).map(parts -> String.join("", parts));
    }

    @Provide
    Arbitrary<String> noise() {
        return made(
                12, "a", "b", "1", ",", ",", "\"", "\"", "\n", "\n", "\r", "\r\n", " ", "\t", "\\", "é", "\0", "x,y\n",
                "\"q\"", "\ufeff");
    }

    @Provide
    Arbitrary<List<String>> fields() {
        return made(5, "a", "0", ",", ";", "\"", "\n", "\r\n", " ", "\t", "|", "NA", "\ud83d\ude00")
                .list()
                .ofMinSize(1)
                .ofMaxSize(20);
    }

    @Provide
    Arbitrary<List<BigDecimal>> numbers() {
        return Combinators.combine(Arbitraries.longs(), Arbitraries.integers().between(-5, 10))
                .as((digits, scale) -> BigDecimal.valueOf(digits, scale))
                .list()
                .ofMinSize(1)
                .ofMaxSize(10);
    }

    @Provide
    Arbitrary<String> jsonNoise() {
        return made(
                10,
                "{",
                "}",
                "[",
                "]",
                "\"k\":",
                ",",
                "1",
                "1e999",
                "null",
                "\"\\u0000\"",
                "\"",
                "\\",
                "\n",
                "{\"k\":2}");
    }

    /** The rows, or just that the file was refused in the tool's own words. */
    private List<String> outcome(Workload workload, String options) {
        try {
            return stager.rows(workload, options + " --splits 1");
        } catch (CompareException refused) {
            assertThat(refused).isNotInstanceOf(Database.QueryException.class).hasMessageContaining("t.");
            return List.of("refused");
        }
    }

    /** A line above the header sends a file through the tool's own scanner instead of DuckDB's. */
    @Property(seed = "1", tries = 200)
    void bothReadersMakeTheSameOfAnyText(
            @ForAll("noise") String noise,
            @ForAll boolean twoColumns,
            @ForAll Quoting quoting,
            @ForAll boolean windows) {
        // DuckDB alone reads two quoted strings with spaces between them as one field.
        Assume.that(!noise.matches("(?s).*\" +\".*"));
        String text = (twoColumns ? "k,v" : "k") + (windows ? "\r\n" : "\n") + noise;
        stager.file("t.csv", text).file("titled.t.csv", "title\n" + text);
        String options = " --key " + (twoColumns ? "k,v" : "k") + " --separator , --quoting " + quoting.label();
        assertThat(outcome(COUNT, "--input t.csv --skip-lines 0" + options))
                .isEqualTo(outcome(COUNT, "--input titled.t.csv --skip-lines 1" + options));
    }

    @Property(seed = "2", tries = 70)
    void aTextHasTheLinesThatJavaFindsInIt(@ForAll("noise") String noise) {
        Assume.that(!FileFormat.looksBinary(noise));
        assertThat(stager.file("t.txt", noise).rows(WORDCOUNT, "--input t.txt --splits 1"))
                .isEqualTo(noise.replaceFirst("^\ufeff", "").lines().toList());
    }

    @Property(seed = "3", tries = 40)
    void quotedFieldsComeBackInOrder(@ForAll("fields") List<String> fields, @ForAll boolean semicolons) {
        String separator = semicolons ? ";" : ",";
        stager.file(
                "t.csv",
                "k" + separator + "v\n"
                        + fields.stream()
                                .map(field -> '"' + field.replace("\"", "\"\"") + '"' + separator + "1\n")
                                .collect(joining()));
        assertThat(stager.rows(COUNT, "--input t.csv --key 1 --splits 3"))
                .isEqualTo(fields.stream()
                        .map(field -> field.isEmpty() ? "<null>" : field)
                        .toList());
    }

    @Property(seed = "4", tries = 40)
    void numbersKeepTheirValueInAnyNotation(
            @ForAll("numbers") List<BigDecimal> numbers, @ForAll boolean plain, @ForAll DecimalMark mark) {
        stager.file(
                "t.csv",
                "k\tv\n"
                        + numbers.stream()
                                .map(number -> "a\t"
                                        + (plain
                                                        ? number.toPlainString()
                                                        : number.unscaledValue() + "e" + -number.scale())
                                                .replace('.', mark.symbol())
                                        + "\n")
                                .collect(joining()));
        assertThat(stager.rows(AVERAGE, "--input t.csv --key k --value v --splits 1 --decimal-mark " + mark.label()))
                .map(row -> new BigDecimal(row.substring(2)).stripTrailingZeros())
                .isEqualTo(numbers.stream().map(BigDecimal::stripTrailingZeros).toList());
    }

    @Property(seed = "5", tries = 70)
    void anyTextIsReadOrRefusedByName(@ForAll("noise") String csv, @ForAll("jsonNoise") String json) {
        stager.file("t.csv", csv).file("t.json", json);
        assertThat(outcome(COUNT, "--input t.csv --key 1"))
                .hasSizeLessThanOrEqualTo((int) csv.lines().count() + 1);
        assertThat(outcome(COUNT, "--input t.json --key 1")).hasSizeLessThanOrEqualTo(json.length() + 1);
    }

    @Property(seed = "6", tries = 40)
    void theRecordsOfAFileAddUpToItsBytes(@ForAll("noise") String text, @ForAll boolean wide) throws IOException {
        byte[] bytes = ("k,v\n" + text).getBytes(wide ? StandardCharsets.UTF_16 : UTF_8);
        stager.file("t.csv", bytes);
        Records records = Records.of(folder.resolve("t.csv"), ReadOptions.DEFAULT, List.of());
        records.keep(IntStream.range(0, records.texts().size()).boxed().toList(), folder.resolve("copy.csv"));
        assertThat(folder.resolve("copy.csv")).hasBinaryContent(bytes);
    }
}
