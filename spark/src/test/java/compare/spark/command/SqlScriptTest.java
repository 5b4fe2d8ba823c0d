package compare.spark.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SqlScriptTest {
    @Test
    void onlyASemicolonOutsideQuotesAndCommentsEndsAStatement() {
        String first = "SELECT ';', 'it\\'s;', \"a;\", `b;`, r'\\' /* ; */ -- don't;\nFROM t";

        assertThat(SqlScript.statements("\uFEFF" + first + ";;SELECT 2; -- the end"))
                .containsExactly(first, "SELECT 2");
    }

    @Test
    void commentsAloneAreNoStatement() {
        assertThat(SqlScript.statements("/* nothing */ -- here\n")).isEmpty();
    }
}
