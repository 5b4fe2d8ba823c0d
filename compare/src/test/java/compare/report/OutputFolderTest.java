package compare.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import compare.common.CompareException;
import compare.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
    private static final Report REPORT = Samples.skewed("k");

    @TempDir
    Path scratch;

    private Path out;

    @BeforeEach
    void publishAFirstRun() throws IOException {
        out = scratch.resolve("my out%");
        write(scratch.resolve("case/a b\n.txt"), "row");
        OutputFolder.prepare(out, List.of())
                .publish(
                        REPORT,
                        Map.of(
                                "result.jsonl",
                                write(scratch.resolve("result"), "{}"),
                                "shrunk",
                                scratch.resolve("case")));
    }

    @Test
    void aNewReportHasNoOlderResultBesideIt() throws IOException {
        assertThat(files())
                .containsExactly(
                        "junit.xml", "report.html", "report.json", "result.jsonl", "shrunk", "shrunk/a b\n.txt");
        OutputFolder.prepare(out, List.of()).publish(REPORT, Map.of());
        assertThat(files()).containsExactly("junit.xml", "report.html", "report.json");
    }

    @Test
    void aCommandThatFailsLeavesNoVerdictAndEveryFileOfTheUser() throws IOException {
        write(out.resolve("notes.txt"), "mine");
        write(out.resolve("shrunk/notes.txt"), "mine");
        OutputFolder.prepare(out, List.of());
        assertThat(files()).containsExactly("notes.txt", "shrunk", "shrunk/notes.txt");
    }

    @Test
    void aFileThatWasChangedSinceIsNotOverwritten() throws IOException {
        write(out.resolve("report.html"), "my remarks");
        assertThatThrownBy(() -> OutputFolder.prepare(out, List.of()))
                .isInstanceOf(CompareException.class)
                .hasMessageContaining("report.html is in the way");
        assertThat(out.resolve("report.html")).hasContent("my remarks");
    }

    @Test
    void anAttachmentNeverReplacesAUsersFileOrGoesThroughALink() throws IOException {
        OutputFolder output = OutputFolder.prepare(out, List.of());
        Path elsewhere = Files.createDirectory(scratch.resolve("elsewhere"));
        Files.createSymbolicLink(out.resolve("evidence"), elsewhere);
        write(out.resolve("differences.jsonl"), "mine");
        for (String name : List.of("evidence/plan.txt", "differences.jsonl")) {
            Path attachment = write(scratch.resolve("new"), "new");
            assertThatThrownBy(() -> output.publish(REPORT, Map.of(name, attachment)))
                    .hasMessageContaining("in the way");
        }
        assertThat(elsewhere).isEmptyDirectory();
        assertThat(files()).containsExactly("differences.jsonl", "evidence");
    }

    @Test
    void aBaselineOutlivesThePreparationAndIsThenReplaced() throws IOException {
        OutputFolder output = OutputFolder.prepare(out, List.of(out.resolve("report.json")));
        assertThat(ReportJson.read(out.resolve("report.json"))).isEqualTo(REPORT);
        output.publish(Samples.suite("next"), Map.of());
        assertThat(ReportJson.read(out.resolve("report.json"))).isEqualTo(Samples.suite("next"));
    }

    @Test
    void anInputInsideTheFolderStays() throws IOException {
        OutputFolder.prepare(out, List.of(out.resolve("shrunk/a b\n.txt"))).publish(REPORT, Map.of());
        assertThat(files()).contains("shrunk/a b\n.txt").doesNotContain("result.jsonl");
    }

    @Test
    void drawingAgainKeepsTheRunsResults() throws IOException {
        Files.delete(out.resolve("report.html"));
        OutputFolder.redraw(out, REPORT);
        assertThat(files()).contains("report.html", "report.json", "result.jsonl");
    }

    @Test
    void whatAKilledCommandLeftIsClearedAway() throws IOException {
        write(out.resolve(".compare-staging/report.json"), "{\"formatVer");
        Files.writeString(out.resolve(".compare-files"), "report.ht", StandardOpenOption.APPEND);
        OutputFolder.prepare(out, List.of());
        assertThat(out.toFile().list()).containsExactly(".compare-files");
    }

    @Test
    void aFileIsNoFolder() {
        assertThatThrownBy(() -> OutputFolder.prepare(out.resolve("report.json"), List.of()))
                .hasMessageContaining("needs a folder");
    }

    private List<String> files() throws IOException {
        try (Stream<Path> paths = Files.walk(out)) {
            return paths.map(path -> out.relativize(path).toString())
                    .filter(name -> !name.isEmpty() && !name.equals(".compare-files"))
                    .sorted()
                    .toList();
        }
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
