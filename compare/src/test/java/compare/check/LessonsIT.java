package compare.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import compare.Cli;
import compare.Engines;
import compare.common.CompareException;
import compare.common.Engine;
import compare.common.workload.Workload;
import compare.model.Comparison;
import compare.model.Finding;
import compare.model.Finding.Kind;
import compare.model.Verdict;
import compare.workload.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The later lessons against answers that are worked out here, and what their reports claim. */
class LessonsIT {
    @TempDir
    Path folder;

    private List<String> answer(String input, String arguments) throws IOException {
        String file = arguments.contains("word-pairs") ? "in.txt" : "in.csv";
        Files.writeString(folder.resolve(file), input);
        return Engines.answer(folder, words("--input " + file + " " + arguments)).stream()
                .map(line -> line.replace('"', '\''))
                .toList();
    }

    private Comparison run(String arguments) {
        return Engines.run(folder, words(arguments)).comparison();
    }

    private static Object[] words(String arguments) {
        return arguments.split(" ", -1);
    }

    @Test
    void wordsPairInBothDirectionsWithinTheWindowAndTheLine() throws IOException {
        assertThat(answer("a a\té  c\nalone\n\n c a \n", "--workload word-pairs --splits 2"))
                .containsExactly(
                        "{'word':'a','neighbour':'a','count':2}",
                        "{'word':'a','neighbour':'c','count':2}",
                        "{'word':'a','neighbour':'é','count':2}",
                        "{'word':'c','neighbour':'a','count':2}",
                        "{'word':'c','neighbour':'é','count':1}",
                        "{'word':'é','neighbour':'a','count':2}",
                        "{'word':'é','neighbour':'c','count':1}");
    }

    @Test
    void documentsAreListedOnceAndSortAsNumbersOnlyIfAllAre() throws IOException {
        String arguments = "--workload inverted-index --key id --value text --splits 2";
        assertThat(answer("id,text\n10,b a b\n9,a\n-300,a\n10,a\n7,\n", arguments))
                .containsExactly("{'word':'a','documents':'-300,9,10'}", "{'word':'b','documents':'10'}");
        assertThat(answer("id,text\n10,a\n9,a\n007,a\n7,a\né,a\n", arguments + " --strategy combine"))
                .containsExactly("{'word':'a','documents':'007,10,7,9,é'}");
    }

    /** Enough rows that Spark holds fewer sets than there are words, and each document's lines lie far apart. */
    @Test
    void longListsOfDocumentsAreWhole() throws IOException {
        String rows = IntStream.range(0, 200_000)
                .mapToObj(row -> row % 70_000 + ",all w" + row % 200 + "\n")
                .collect(joining());
        String all = IntStream.range(0, 70_000).mapToObj(String::valueOf).collect(joining(","));

        assertThat(answer("id,text\n" + rows, "--workload inverted-index --key id --value text --strategy combine"))
                .hasSize(201)
                .startsWith("{'word':'all','documents':'" + all + "'}");
    }

    @Test
    void theTopKeepsTiesAndOrdersByValue() throws IOException {
        String rows = "k,v\na,9\na,10\na,-200\na,10\na,\nb,-1.5\nb,-0.25\nb,-99999999999999999999\nc,\n,1\n";
        assertThat(answer(rows, "--workload top-n --key k --value v --splits 2"))
                .containsExactly(
                        "{'k':'a','rank':1,'v':10.00}",
                        "{'k':'a','rank':2,'v':10.00}",
                        "{'k':'a','rank':3,'v':9.00}",
                        "{'k':'b','rank':1,'v':-0.25}",
                        "{'k':'b','rank':2,'v':-1.50}",
                        "{'k':'b','rank':3,'v':-99999999999999999999.00}",
                        "{'k':null,'rank':1,'v':1.00}");
        assertThat(answer("k,v\na,b\na,aa\na,é\n", "--workload top-n --key k --value v --type v=text --top 2"))
                .containsExactly("{'k':'a','rank':1,'v':'é'}", "{'k':'a','rank':2,'v':'b'}");
    }

    /** Page a links twice to b and once to c, b to itself, d to a, and c nowhere. */
    @Test
    void ranksFollowTheLinksRoundByRound() throws IOException {
        double a = 0.15 + 0.85;
        double b = 0.15 + 0.85 * (2.0 / 3 + 1);
        List<Double> second = List.of(0.15 + 0.85 * 0.15, 0.15 + 0.85 * (2 * a / 3 + b), 0.15 + 0.85 * a / 3, 0.15);

        List<String> rows = answer(
                "from,to\na,b\na,b\na,c\nb,b\nd,a\n",
                "--workload pagerank --key from --value to --rounds 2 --splits 2 --partitions 5");

        assertThat(rows).hasSize(4);
        for (int page = 0; page < rows.size(); page++) {
            assertThat(new ObjectMapper()
                            .readTree(rows.get(page).replace('\'', '"'))
                            .get("rank")
                            .asDouble())
                    .isCloseTo(second.get(page), within(1e-14));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'--workload pagerank --input in.csv --key a --value b', is empty in 1 row",
        "'--workload inverted-index --input in.csv --key a,b --value b', takes one --key",
        "'--workload top-n --input in.csv --key b --value a', line 2",
        "--workload pagerank --rounds 21, from 1 to 20",
        "--workload top-n --top 0, from 1 to",
        "--workload count --window 3, takes no --window",
    })
    void badInputNamesItsCause(String arguments, String message) throws IOException {
        Files.writeString(folder.resolve("in.csv"), "a,b\nx,y\nz,\n");
        assertThatThrownBy(() -> run(arguments))
                .isInstanceOf(CompareException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theSaltPaysOnTheJoinsOwnDataAndTheReportSaysWhereItDoesNot() {
        String both = "--workload join --strategy shuffle-join,salted";
        assertThat(run(both).findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.cause())
                        .contains("A salt did: the busiest task gets 2,942 records, against 7,767"));

        String manyCustomers = " --key-count 500 --hot-share 0.3";
        assertThat(run(both + manyCustomers).findings())
                .filteredOn(finding -> finding.kind() == Kind.NO_GAIN)
                .singleElement()
                .satisfies(finding -> assertThat(finding.observation())
                        .contains(
                                "MapReduce (salted) did not pay",
                                "4,531 records, against 4,798",
                                "Spark (salted) did not"));
        assertThat(run("--workload join --strategy shuffle-join" + manyCustomers)
                        .findings())
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.cause()).contains("a salt would not pay");
                    assertThat(finding.command()).endsWith("shuffle-join,broadcast-join");
                });
    }

    @Test
    void aHeapThatDropsNothingIsNoGain() {
        assertThat(run("--workload top-n --key-count 1000000 --rows 500").findings())
                .extracting(Finding::kind)
                .contains(Kind.NO_GAIN);
    }

    @Test
    void aUsersJobIsHeldToTheLesson() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "id,text\n10,b a\n9,a\n");
        Files.writeString(folder.resolve("right.txt"), "a\t9,10\nb\t10\n");
        Files.writeString(folder.resolve("wrong.txt"), "a\t10,9\nb\t10\n");
        String lesson = "--workload inverted-index --input in.csv --key id --value text --side mine.files=";

        assertThat(run(lesson + "right.txt").verdict()).isEqualTo(Verdict.IDENTICAL);
        assertThat(run(lesson + "wrong.txt").verdict()).isEqualTo(Verdict.DIFFERENT);
    }

    @ParameterizedTest
    @EnumSource
    void bothProgramsAreShippedAsTheyWereCompiled(Workload workload) throws IOException {
        for (Engine engine : Engine.values()) {
            String name = workload.programName(engine);
            String source = Files.readString(Cli.CHECKOUT.resolve(
                    "%1$s/src/main/java/compare/%1$s/lesson/%2$s.java".formatted(engine.label(), name)));

            assertThat(Programs.of(workload, engine).get(0).text())
                    .startsWith("/**")
                    .endsWith(source.substring(source.indexOf("public final class " + name)));
        }
    }
}
