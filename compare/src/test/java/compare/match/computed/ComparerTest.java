package compare.match.computed;

import static org.assertj.core.api.Assertions.assertThat;

import compare.host.database.Database;
import compare.match.Digest;
import compare.match.Table;
import compare.model.Difference;
import compare.model.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparerTest {
    private static final List<Field> KEY = List.of(new Field("k", "key", null));
    private static final List<Field> EXACT = List.of(new Field("v", "value", null));
    private static final List<Field> ABSOLUTE = List.of(new Field("v", "value", "allowed"));

    @TempDir
    static Path folder;

    private static Database database;

    @BeforeAll
    static void open() {
        database = Database.open(folder, 256 << 20);
    }

    @AfterAll
    static void close() {
        database.close();
    }

    @Test
    void orderIsIgnoredAndNullsAndNaNsEqualThemselves() {
        Difference difference = compare(
                "(NULL, 'NaN'::DOUBLE), ('a', NULL), ('a', -0.0)",
                "('a', 0), ('a', NULL), (NULL, 'NaN'::DOUBLE)",
                EXACT);
        assertThat(difference.verdict()).isEqualTo(Verdict.IDENTICAL);
        assertThat(List.of(difference.leftRows(), difference.rightRows())).containsExactly(3L, 3L);
    }

    @Test
    void totalsTheSampleAndTheFileTellEachKindOfDifference() throws IOException {
        Path file = folder.resolve("it's [all].jsonl");
        Difference difference = Comparer.compare(
                database,
                table("('same', 1), ('changed', 2), ('left', 3), (NULL, 4), (NULL, 4)"),
                table("('same', 1), ('changed', 5), ('right', NULL), (NULL, 4)"),
                KEY,
                EXACT,
                file);
        assertThat(difference)
                .extracting(
                        Difference::leftRows,
                        Difference::rightRows,
                        Difference::onlyLeft,
                        Difference::onlyRight,
                        Difference::changed,
                        Difference::withinTolerance)
                .containsExactly(5L, 4L, 2L, 1L, 1L, 0L);
        assertThat(difference.valueColumns()).containsExactly(new Difference.ValueColumn("value", 1));
        assertThat(difference.sample())
                .hasSize(4)
                .startsWith(
                        new Difference.Row(List.of("changed"), List.of("2"), List.of("5"), List.of(0)),
                        new Difference.Row(List.of("left"), List.of("3"), null, List.of()));
        assertThat(Files.readAllLines(file)).hasSize(4).contains("""
                {"difference":"only-right","key":{"key":"right"},"left":null,"right":{"value":null}}""");
    }

    @Test
    void columnsOfDifferentTypesAreNotRoundedToOne() {
        assertThat(compare("('a', 9007199254740993)", "('a', 9007199254740992::DOUBLE)", EXACT)
                        .changed())
                .isOne();
        assertThat(compare("('a', 1.004::DECIMAL(38,3))", "('a', 1::DECIMAL(38,0))", EXACT)
                        .changed())
                .isOne();
        assertThat(compare("('a', 100.00)", "('a', 1)", EXACT).changed()).isOne();
        assertThat(compare("('a', '1.0')", "('a', 1)", EXACT).changed()).isOne();
        assertThat(compare("('a', 10.00), ('b', 0.50)", "('a', 10::DOUBLE), ('b', 0.5)", EXACT)
                        .verdict())
                .isEqualTo(Verdict.IDENTICAL);
    }

    @Test
    void theReferenceSaysHowFarASumMayBeOff() {
        assertThat(against("1.5", "1", "0.5")).isEqualTo(Verdict.WITHIN_TOLERANCE);
        assertThat(against("1", "1", "0.5")).isEqualTo(Verdict.IDENTICAL);
        assertThat(List.of(
                        against("1.6", "1", "0.5"),
                        against("0.4", "1", "0.5"),
                        against("2", "1", "NULL"),
                        against("NULL", "1", "9"),
                        against("'NaN'", "1", "9"),
                        against("2", "1", "'NaN'"),
                        against("1", "'inf'", "'inf'"),
                        against("'-inf'", "'inf'", "9")))
                .containsOnly(Verdict.DIFFERENT);
    }

    @Test
    void aMissingRowUnderARepeatedKeyDoesNotShiftTheOthers() {
        Difference difference = compare(
                "('a', 1.0001), ('a', 2.0001), ('a', 3.0001), ('a', 10.0001)",
                "('a', 2.0000), ('a', 3), ('a', 10)",
                List.of(new Field("v", "value", null, 0.001)));
        assertThat(difference)
                .extracting(Difference::onlyLeft, Difference::changed, Difference::withinTolerance)
                .containsExactly(1L, 0L, 3L);
    }

    @Test
    void theSampleIsBoundedWhileTheTotalsAreExact() {
        Difference difference = Comparer.compare(
                database,
                new Table("left", "(SELECT range AS k, 1 AS v FROM range(5000))"),
                new Table("right", "(SELECT 6999 - range AS k, 7 AS v FROM range(6000))"),
                KEY,
                EXACT,
                null);
        assertThat(difference)
                .extracting(Difference::onlyLeft, Difference::onlyRight, Difference::changed)
                .containsExactly(1000L, 2000L, 4000L);
        assertThat(difference.sample()).hasSize(30);
        assertThat(difference.sample().get(0).key()).containsExactly("1000");
    }

    @Test
    void resultsMayHaveNoKeysNoValuesOrNoRows() {
        assertThat(Comparer.compare(database, table("('a', 1)"), table("('b', 1)"), KEY, List.of(), null)
                        .onlyLeft())
                .isOne();
        assertThat(Comparer.compare(database, table("('a', 1)"), table("('a', 2)"), List.of(), EXACT, null)
                        .changed())
                .isOne();
        Table empty = new Table("empty", "(SELECT 'a' AS k, 1 AS v LIMIT 0)");
        assertThat(Comparer.compare(database, empty, empty, KEY, EXACT, null).verdict())
                .isEqualTo(Verdict.IDENTICAL);
        assertThat(Comparer.compare(database, empty, table("('a', 1)"), KEY, EXACT, null)
                        .onlyRight())
                .isOne();
    }

    @Test
    void aDigestDependsOnTheRowsAndNotOnTheirOrder() {
        assertThat(Stream.of(
                                "('a', '1')",
                                "('a', '1'), ('a', '1')",
                                "('a', '1'), ('a', '1'), ('a', '1')",
                                "('a1', '')",
                                "('a1', NULL)",
                                "(NULL, 'a1')")
                        .map(rows -> Digest.of(database, table(rows))))
                .doesNotHaveDuplicates();
        assertThat(Digest.of(database, table("('é', 1), (NULL, 2)")))
                .isEqualTo(Digest.of(database, table("(NULL, 2), ('é', 1)")))
                .isEqualTo("0c88cec7f26d6dbda0ae1aea18784536");
    }

    private static Verdict against(String value, String reference, String allowed) {
        Table right = new Table(
                "reference", "(SELECT 'a' AS k, %s::DOUBLE AS v, %s::DOUBLE AS allowed)".formatted(reference, allowed));
        return Comparer.compare(database, table("('a', " + value + "::DOUBLE)"), right, KEY, ABSOLUTE, null)
                .verdict();
    }

    private static Difference compare(String left, String right, List<Field> values) {
        return Comparer.compare(database, table(left), table(right), KEY, values, null);
    }

    private static Table table(String rows) {
        return new Table("rows", "(FROM (VALUES " + rows + ") given(k, v))");
    }
}
