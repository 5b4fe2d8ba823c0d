package compare.report;

import static org.assertj.core.api.Assertions.assertThat;

import compare.model.Report;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class JUnitReportTest {
    @Test
    void itIsValidWhateverTheKeysHold() throws Exception {
        for (Report report : Samples.eachKind("]]><a b=\"&'\u0000\u000b\ufffe\ud800")) {
            assertThat(elements(report, "testcase")).hasSizeGreaterThan(1);
        }
    }

    @Test
    void checksOfOneNameStayApart() throws Exception {
        assertThat(elements(Samples.suite("same"), "testcase"))
                .extracting(test -> test.getAttribute("name"))
                .containsExactly("same", "same (2)", "broken");
    }

    @Test
    void aFailureHoldsTheDifferenceAndAnUndecidedCheckIsAnError() throws Exception {
        Report suite = Samples.suite("nightly");
        assertThat(elements(suite, "failure"))
                .singleElement()
                .satisfies(failure -> assertThat(failure.getTextContent()).contains("moose", "4711", "\n"));
        assertThat(elements(suite, "error"))
                .singleElement()
                .satisfies(error -> assertThat(error.getAttribute("message")).isEqualTo("No file."));
        assertThat(elements(suite, "testsuite").get(0).getAttribute("failures")).isEqualTo("1");
    }

    @Test
    void aDiffWithoutRunsStillFails() throws Exception {
        assertThat(elements(Samples.comparison(List.of(), Samples.difference("k", "1", "2")), "failure"))
                .hasSize(1);
        assertThat(elements(Samples.skewed("k"), "failure")).isEmpty();
    }

    private static List<Element> elements(Report report, String name) throws Exception {
        Document xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(JUnitReport.render(report))));
        NodeList found = xml.getElementsByTagName(name);
        return IntStream.range(0, found.getLength())
                .mapToObj(index -> (Element) found.item(index))
                .toList();
    }
}
