package compare.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import compare.common.CompareException;
import compare.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportJsonTest {
    @TempDir
    Path folder;

    @Test
    void everyKindOfReportComesBackAsItWas() throws IOException {
        for (Report report : Samples.eachKind("a\"\n\u0000\ud83d\ude00")) {
            assertThat(read(ReportJson.render(report))).isEqualTo(report);
        }
    }

    @Test
    void theDocumentedFieldsStandAtTheTopAndTheUnmeasuredIsNull() throws IOException {
        JsonNode json = new ObjectMapper().readTree(ReportJson.render(Samples.everything("k")));
        assertThat(json.at("/formatVersion").asInt()).isEqualTo(1);
        assertThat(json.at("/verdict").asText()).isEqualTo("failed");
        assertThat(json.at("/runs/0/engine").asText()).isEqualTo("mapreduce");
        assertThat(json.at("/runs/0/strategy").asText()).isEqualTo("no-combine");
        assertThat(json.at("/runs/0/shuffles/0/partitionRecords/0").asLong()).isEqualTo(850);
        assertThat(json.at("/runs/1/shuffles").isNull()).isTrue();
    }

    /** These files are what users have stored. A change that breaks this test needs another design, not new files. */
    @ParameterizedTest
    @CsvSource({"comparison, 2, Shrunk from 200 rows to 1", "suite, 2, 2.5 of 5 points", "inspection, 0, 850 50 50 50"})
    void reportsOfVersionOneStillOpen(String kind, int status, String shown) throws Exception {
        Report report = ReportJson.read(
                Path.of(getClass().getResource("version-1/" + kind + ".json").toURI()));
        assertThat(report.exitStatus()).isEqualTo(status);
        assertThat(TerminalReport.PLAIN.render(report, true)).contains(shown);
    }

    @Test
    void otherFilesAreRefusedWithTheReason() {
        String json = ReportJson.render(Samples.skewed("k"));
        Map.of(
                        json.replace("\"formatVersion\": 1", "\"formatVersion\": 2"),
                        "newer release",
                        json.replace("\"runs\"", "\"other\""),
                        "runs",
                        json.replace("\"records\": 1000,\n      \"bytes\"", "\"records\": 7,\n      \"bytes\""),
                        "but 7 crossed",
                        json.substring(0, json.length() / 2),
                        "not a whole report",
                        "[1]",
                        "not a report",
                        "",
                        "not a report")
                .forEach((text, reason) -> assertThatThrownBy(() -> read(text))
                        .isInstanceOf(CompareException.class)
                        .hasMessageContainingAll("saved.json", reason));
    }

    private Report read(String json) throws IOException {
        return ReportJson.read(Files.writeString(folder.resolve("saved.json"), json));
    }
}
