package compare.report;

import static org.assertj.core.api.Assertions.assertThat;

import compare.model.SuiteReport;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class MarkdownReportTest {
    @Test
    void usersTextStartsNoMarkupLinkOrMention() {
        String markdown = MarkdownReport.render(Samples.suite("<img src=x> [a](http://b) *c* | @d"), false);
        assertThat(markdown)
                .contains("\\<img src=x\\> \\[a\\](http\\://b) \\*c\\* \\| @<!-- -->d")
                .doesNotContainPattern("(?<!\\\\)<img");
    }

    @Test
    void aValueCannotLeaveItsCellOrItsFence() {
        String markdown = MarkdownReport.render(Samples.everything("a|b```c"), true);
        assertThat(markdown).contains("| ```` a\\|b```c ```` |", "````text\na|b```c\n````");
    }

    @Test
    void aLargeSuiteStillFitsAComment() {
        SuiteReport.Check failed = Samples.suite("n").checks().get(1);
        assertThat(MarkdownReport.render(
                        new SuiteReport("big", Collections.nCopies(400, failed), Samples.SETUP), false))
                .hasSizeLessThan(65_536)
                .startsWith("**FAILED**: 0 of 400 checks passed")
                .contains("The rest is too long");
    }
}
