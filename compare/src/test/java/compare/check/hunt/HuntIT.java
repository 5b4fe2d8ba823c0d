package compare.check.hunt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import compare.Cli;
import compare.Engines;
import compare.check.Outcome;
import compare.model.Comparison;
import compare.model.Verdict;
import compare.model.search.HuntReport;
import compare.report.MarkdownReport;
import compare.report.html.HtmlReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The search itself, on sides that are shell commands and so cost little. {@link CorpusIT} has the engines. */
class HuntIT {
    private static final String SUM = "{ s[$2] += $3 } END { for (k in s) print k \"\\t\" s[k] }";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void writeSample() {
        cli = Cli.in(folder);
        cli.write("orders.csv", "1,turin,12,web\n2,ghent,30,shop\n3,turin,45,web\n4,perth,8,web\n");
    }

    @Test
    void aFindIsAReadyCaseThatFailsUntilThePortIsMended() throws IOException {
        cli.write("old.awk", "$3 <= 7500 " + SUM);
        cli.write("new.awk", "$3 < 7500 " + SUM);
        cli.write("compare.yaml", """
                checks:
                  - name: port
                    input: orders.csv
                    hunt: true
                    hunt-finds: 1
                    sides:
                      old: {command: 'awk -F, -f old.awk {input} > {output}'}
                      new: {command: 'awk -F, -f new.awk {input} > {output}'}
                """);

        assertThat(cli.call("check", "compare.yaml", "--out", "out").exits(1).out())
                .contains("Field 3 is 7500, which the code names.");

        Path found;
        try (var files = Files.walk(folder.resolve("out"))) {
            found = files.filter(file -> file.endsWith("found/1")).findFirst().orElseThrow();
        }
        assertThat(Files.readAllLines(found.resolve("orders.csv")))
                .singleElement()
                .asString()
                .contains(",7500,");
        cli.call("check", found.resolve("compare.yaml")).exits(1);
        cli.write("new.awk", "$3 < 7501 " + SUM);
        cli.call("check", found.resolve("compare.yaml")).exits(0);
    }

    @Test
    void twoSlipsAreTwoFindsInEveryFormat() {
        Comparison comparison = hunt("{ $2 = tolower($2) } " + SUM, "$4 != \"\" " + SUM);

        assertThat(comparison.verdict()).isEqualTo(Verdict.DIFFERENT);
        assertThat(comparison.hunt().finds())
                .extracting(HuntReport.Find::cause)
                .containsExactly("Field 2 is in capitals.", "The last field is empty.");
        assertThat(List.of(HtmlReport.render(comparison), MarkdownReport.render(comparison, false)))
                .allMatch(report -> report.contains("The last field is empty"));
    }

    @Test
    void whatIsRuledOutIsNotFoundAndTheSameSeedTriesTheSame() {
        String port = "$4 != \"\" " + SUM;
        Comparison comparison = hunt(SUM, port, "--hunt-skip", "4=empty,malformed,quotes", "--seed", "7");

        assertThat(comparison.verdict()).isEqualTo(Verdict.IDENTICAL);
        assertThat(comparison.summary()).contains("no proof");
        assertThat(comparison.hunt().ending()).isEqualTo(HuntReport.Ending.NOTHING_LEFT);
        assertThat(hunt(SUM, port, "--hunt-skip", "4=empty,malformed,quotes", "--seed", "7")
                        .hunt())
                .isEqualTo(comparison.hunt());
    }

    @Test
    void aRecordThatFailsEverySideIsPassedOverAndOneThatFailsOneSideIsFound() {
        String strict = "$2 ~ /[A-Z]/ { exit 3 } ";
        HuntReport hunt = hunt(strict + SUM, strict + "$3 ~ /^0$/ { exit 4 } " + SUM, "--hunt-finds", "1")
                .hunt();

        assertThat(hunt.finds()).singleElement().satisfies(find -> {
            assertThat(find.cause()).isEqualTo("Field 3 is 0.");
            assertThat(find.answers()).extracting(HuntReport.Answer::failed).containsExactly(false, true);
        });
    }

    @Test
    void aMalformedFindSaysSo() {
        assertThat(hunt(SUM, "NF > 3 " + SUM).hunt().finds()).singleElement().satisfies(find -> {
            assertThat(find.malformed()).isTrue();
            assertThat(find.cause()).isEqualTo("A line lacks its last field.");
        });
    }

    @Test
    void theComparisonsOwnOptionsApply() {
        String port = "$3 == 7500 { $3 = 7500.5 } " + SUM;

        assertThat(hunt(SUM, port, "--hunt-finds", "1").verdict()).isEqualTo(Verdict.DIFFERENT);
        assertThat(hunt(SUM, port, "--ignore", "2", "--key", "1").verdict()).isEqualTo(Verdict.IDENTICAL);
    }

    @Test
    void aJobIsHuntedAgainstAWorkloadsReferenceOnItsGeneratedData() {
        cli.write("count.awk", "$1 >= 0 { n[$1]++ } END { for (k in n) print k \"\\t\" n[k] }");

        Comparison comparison = Engines.run(
                        folder,
                        "--workload",
                        "count",
                        "--rows",
                        50,
                        "--hunt-finds",
                        1,
                        "--mapreduce",
                        "awk -F, -f count.awk {input} > {output}")
                .comparison();

        assertThat(comparison.hunt().finds())
                .singleElement()
                .satisfies(find -> assertThat(find.cause()).contains("is -1"));
    }

    @Test
    void aFindIsWrittenInTheSamplesOwnFormat() throws IOException {
        cli.write(
                "events.json",
                "[\n{\"user\": \"ana\", \"cart\": {\"items\": 4}},\n{\"user\": \"bo\", \"cart\": {\"items\": 6}}\n]\n");

        Outcome outcome = Engines.run(
                folder,
                "--input",
                "events.json",
                "--hunt-finds",
                1,
                "--hunt-budget",
                "1h",
                "--side",
                "old=grep user {input} | wc -l > {output}",
                "--side",
                "new=grep user {input} | grep -v 'items.:null' | wc -l > {output}");

        JsonNode found = new ObjectMapper()
                .readTree(outcome.attachments()
                        .get("found")
                        .resolve("1/events.json")
                        .toFile());
        assertThat(found).hasSize(1);
        assertThat(found.at("/0/cart/items").isNull()).isTrue();
    }

    @Test
    void anAssignmentKeepsTheHuntsPointsForAJobThatSurvivesIt() throws IOException {
        cli.write("course/words.txt", "red fox\nold red mill\n");
        cli.write("course/a.yaml", """
                build: 'true'
                checks:
                  - name: words
                    points: 10
                    answer-points: 6
                    engine-only: false
                    workload: wordcount
                    input: words.txt
                    mapreduce: 'awk -f job.awk {input} > {output}'
                    hunt: true
                    hunt-budget: 1h
                    hunt-skip: [accents, spaces, empty, nulls, punctuation, quotes]
                """);
        String count = "{ for (i = 1; i <= NF; i++) n[%s]++ } END { for (w in n) print w \"\\t\" n[w] }";
        cli.write("class/right/job.awk", count.formatted("$i"));
        cli.write("class/folding/job.awk", count.formatted("tolower($i)"));

        JsonNode checks = cli.call(
                        "grade", "course/a.yaml", "class/folding", "class/right", "--unconfined", "--format", "json")
                .json()
                .get("checks");

        assertThat(checks.get(0).toString()).contains("The line is in capitals.");
        assertThat(checks)
                .extracting(check -> check.at("/marks/earned").asInt())
                .containsExactly(6, 10);
    }

    @Test
    void aLookupTableOfWordsKeepsNoRecordAsItsHeader() {
        cli.write("zones.csv", "turin,south\nghent,north\nperth,west\n");
        String join = "NR == FNR { zone[$1] = $2; next } %s { print $1 \"\\t\" zone[$2] }";
        cli.write("old.awk", join.formatted("1"));
        cli.write("new.awk", join.formatted("$2 in zone"));

        Comparison comparison = Engines.run(
                        folder,
                        "--input",
                        "orders.csv",
                        "--input",
                        "zones.csv",
                        "--hunt-finds",
                        1,
                        "--hunt-budget",
                        "1h",
                        "--side",
                        "old=awk -F, -f old.awk {input2} {input} > {output}",
                        "--side",
                        "new=awk -F, -f new.awk {input2} {input} > {output}")
                .comparison();

        assertThat(comparison.hunt().finds().get(0).cause()).isEqualTo("Field 2 of orders.csv has no match.");
        assertThat(comparison.hunt().finds().get(0).inputs())
                .allMatch(input -> input.lines().size() == 1);
    }

    @Test
    void aCommandThatWouldNotSeeTheTrialsIsRefused() {
        assertThatThrownBy(() -> Engines.run(
                        folder,
                        "--input",
                        "orders.csv",
                        "--hunt",
                        "--side",
                        "old=cp {input} {output}",
                        "--side",
                        "new=cp " + folder + "/orders.csv {output}"))
                .hasMessageContaining("Write {input} in each command");
    }

    @Test
    void aFindOutlastsAnInterruption() throws Exception {
        // After the find, the port waits on the first blank line.
        cli.write("old.awk", SUM);
        cli.write("new.awk", "NF == 0 { system(\"sleep 600\") } $4 != \"\" " + SUM);
        Cli.Running running = cli.start(
                "run",
                "--input",
                "orders.csv",
                "--hunt-budget",
                "1h",
                "--out",
                "out",
                "--side",
                "old=awk -F, -f old.awk {input} > {output}",
                "--side",
                "new=awk -F, -f new.awk {input} > {output}");
        while (running.process().isAlive()
                && !Files.readString(running.streams().resolve("err")).contains("Found")) {
            Thread.sleep(100);
        }
        running.process().destroy();
        running.finish();

        assertThat(folder.resolve("out/found/1/compare.yaml")).exists();
        assertThat(cli.call("report", "out/report.json").out()).contains("The last field is empty.", "was stopped");
    }

    private Comparison hunt(String original, String port, String... more) {
        cli.write("old.awk", original);
        cli.write("new.awk", port);
        List<String> arguments = new ArrayList<>(List.of(
                "--input",
                "orders.csv",
                "--hunt-budget",
                "1h",
                "--side",
                "old=awk -F, -f old.awk {input} > {output}",
                "--side",
                "new=awk -F, -f new.awk {input} > {output}"));
        arguments.addAll(List.of(more));
        return Engines.run(folder, arguments.toArray()).comparison();
    }
}
