package compare.table;

import static compare.table.Reading.folder;
import static compare.table.Reading.rows;
import static compare.table.Reading.table;
import static compare.table.Reading.tables;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import compare.common.CompareException;
import compare.table.options.OutputOptions;
import compare.table.text.Lines;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TablesTest {
    private static Pair pair(Path left, Path right, String... named) {
        return Pair.of(table(left), table(right), false, false, List.of(named));
    }

    @Test
    void foldersAndPrefixesNameTables() {
        Path output = folder(
                "good-m-00000", "a\t1\n",
                "good/part-1", "b\t2\n",
                "part-r-00000", "",
                "day=1%2F2/late/HIVE_UNION_SUBDIR_1/000000_0", "c\t3\n",
                "_logs/history", "x");
        assertThat(tables(output, OutputOptions.DEFAULT)).containsOnlyKeys("good", "late");
        assertThat(rows(tables(output, OutputOptions.DEFAULT).get("good"))).containsExactly("a|1", "b|2");
        assertThat(rows(tables(output, OutputOptions.DEFAULT).get("late"))).containsExactly("1/2|c|3");
        assertThat(rows(output.resolve("good-m-*"))).containsExactly("a|1");
    }

    @Test
    void aFilesOwnNameCountsWhereTheOtherSideHasItToo() {
        Path output = folder("good.csv", "a,1\n", "rejects.csv", "b,2\n");
        assertThat(tables(output, OutputOptions.DEFAULT, "good")).containsOnlyKeys("good", "rejects");
        assertThat(tables(output, OutputOptions.DEFAULT, "east", "west")).containsOnlyKeys("");
    }

    @Test
    void quotesAreTakenOffOnlyWhereTheFileIsCsv() {
        assertThat(rows(folder("t.csv", "\"a\",\"\"\nb,\n"))).containsExactly("a|", "b|<null>");
        assertThat(rows(folder("part-0", "\"a\",\"\"\nb,\n"))).containsExactly("\"a\"|\"\"", "b|");
        assertThat(rows(folder("part-0", "\"a,b\",1\nc,2\n"))).containsExactly("a,b|1", "c|2");
        assertThat(rows(folder("part-0", "\"a\t1\nb\"\t2\n"))).containsExactly("\"a|1", "b\"|2");
    }

    @Test
    void theWholeFileDecidesOnEscapesAndNeverItsName() {
        String doubtful = "\"a\\\\,\",1\n";
        assertThat(rows(folder("t.csv", doubtful + "x,0\n".repeat(2000) + "\"\\\"\",2\n")))
                .startsWith("a\\,|1")
                .endsWith("\"|2");
        assertThat(rows(folder("part-0-x-c000.csv", doubtful + "\"\"\"\",2\n"))).containsExactly("a\\\\,|1", "\"|2");
        Path spark = folder("part-0-x-c000.csv", doubtful);
        assertThatThrownBy(() -> rows(pair(spark, folder("p", "a\\,\t1\n")).left()))
                .hasMessageContainingAll("c000.csv, line 1", "--output-quoting backslash");
        assertThat(rows(pair(spark, spark).left())).containsExactly("a\\\\,|1");
    }

    @Test
    void packedFieldsAreOpenedAsFarAsTheOtherSideHasColumns() {
        Path three = folder("p", "x\ty\tz\n");
        assertThat(rows(pair(folder("p", "a\t1,x\nb\t2,y,z\nc\t3,w\n"), three).left()))
                .containsExactly("a|1|x", "b|2|y,z", "c|3|w");
        assertThat(rows(pair(folder("p", "a;b\t1\n"), three).left())).containsExactly("a|b|1");
        assertThat(rows(pair(folder("p", "a|b|1\n"), three).left()).get(0)).isEqualTo("a|b|1");
        assertThat(pair(folder("p", "a|b|1\n"), three).left().columns().width()).isEqualTo(3);
        assertThat(rows(pair(folder("p", "(a,b)\t1\n"), folder("p", "((a,b),1)\n"))
                        .right()))
                .containsExactly("(a,b)|1");
        Path packed = folder("p", "a\t1,x\n");
        assertThat(rows(pair(packed, packed).left())).containsExactly("a|1,x");
        assertThat(rows(pair(packed, packed, "3").left())).containsExactly("a|1|x");
    }

    @Test
    void tuplesThatGroupTheirItemsDifferentlyStayClosed() {
        Pair pair = pair(folder("p", "((a,b),c)\n"), folder("p", "(a,(b,c))\n"));
        assertThat(List.of(rows(pair.left()), rows(pair.right())))
                .containsExactly(List.of("(a,b)|c"), List.of("a|(b,c)"));
    }

    @Test
    void hivesNestedValuesTakeTheOtherSidesShape() {
        Path json = folder("p", "{\"k\":\"a\",\"l\":[1],\"m\":{\"x\":[1]},\"s\":[{\"p\":1,\"q\":2}]}\n");
        Path hive =
                folder("p", "a\u00011\u0001x\u00031\u00042\u0002y\u00033\u00011\u0003\\N\nb\u0001\u0001\\N\u0001\n");
        assertThat(rows(pair(hive, json).left()))
                .containsExactly(
                        "a|[\"1\"]|{\"x\":[\"1\",\"2\"],\"y\":[\"3\"]}|[{\"p\":\"1\",\"q\":null}]", "b|[]|<null>|[]");
    }

    @Test
    void pythonsValuesAreTypedAndScalasKeepTheirSpaces() {
        assertThat(table(folder("p", "('1', 1, [None], {'a': True}, datetime.date(2024, 3, 1))\n"))
                        .first(1)
                        .get(0))
                .containsExactly(
                        new Cell.Str("1", false),
                        new Cell.Numeral("1"),
                        new Cell.Items(List.of(Cell.NULL)),
                        new Cell.Entries(List.of(Map.entry(new Cell.Str("a", false), new Cell.Bool(true)))),
                        new Cell.Date(LocalDate.of(2024, 3, 1)));
        assertThat(table(folder("p", "Row(low=1, high=9)\n")).columns().names()).containsExactly("low", "high");
        assertThatThrownBy(() -> rows(folder("p", "Row(low=1, high=9)\nRow(high=1, low=9)\n")))
                .hasMessageContaining("line 2");
        assertThat(rows(folder("p", "(a, b)\n"))).containsExactly("a| b");
    }

    @Test
    void aHeaderThatOnlyOnePartHasIsData() {
        Path json = folder("p", "{\"word\":\"a\",\"n\":1}\n");
        assertThat(rows(pair(folder("0", "word\tn\na\t1\n", "1", "word\tn\n"), json)
                        .left()))
                .containsExactly("a|1");
        assertThat(rows(pair(folder("0", "word\tn\n", "1", "a\t1\n"), json).left()))
                .containsExactly("word|n", "a|1");
    }

    @Test
    void anEncodingIsForTheFilesThatAreNotUtf8() {
        OutputOptions latin = new OutputOptions("\\001", null, null, ISO_8859_1, false, List.of());
        Path output = folder(
                "0",
                "é\u00011\n".getBytes(ISO_8859_1),
                "1",
                "é\u00012\n",
                "2",
                "é\u00013\n".getBytes(StandardCharsets.UTF_16));
        assertThat(rows(tables(output, latin).get(""))).containsExactly("é|1", "é|2", "é|3");
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                Arguments.of(
                        folder("p", new byte[] {'a', '\n', (byte) 0xE9, '\n'}),
                        "line 2: this is not UTF-8 text. Name the file's encoding, such as --output-encoding"),
                Arguments.of(folder("p", "x".repeat(Lines.MAX_BYTES + 1)), "16 MiB"),
                Arguments.of(folder("p", new byte[] {0, 0, 0, 1, 0, 0, 0, 2}), "a format that cannot be read"),
                Arguments.of(folder("t.xlsx", "PK\3\4"), "a format that cannot be read"),
                Arguments.of(folder("p.snappy", "plain text"), "Hadoop's framing"),
                Arguments.of(folder("0.parquet", ""), "cut short"),
                Arguments.of(folder("0", "a\n", "1", "{\"a\":1}\n"), "different formats"),
                Arguments.of(folder("a.csv", "a,1\n\"b,2\nc,3\n"), "line 2"),
                Arguments.of(folder("p", "(a,1)\n(b,2)\n(c,"), "line 3: '(c,' is not a tuple"),
                Arguments.of(folder("p", "{\"a\":1}\n{\"a\":1,\"a\":2}\n"), "line 2: the field 'a' stands twice"),
                Arguments.of(folder("p", "{\"a\":\"\\ud800\"}\n"), "surrogate"),
                Arguments.of(folder("p", "[{\"a\":1},\n"), "not valid JSON"),
                Arguments.of(folder("k=1/p", "a", "p", "b"), "partitioned by"),
                Arguments.of(folder("d=1/p", "a", "d=2/_temporary/0/p", "b", "_SUCCESS", ""), "_temporary"),
                Arguments.of(folder("d=1/p", "a", "d=2/_temporary/0/p", "b").resolve("d=*"), "_temporary"),
                Arguments.of(folder("p", "a", "_temporary/0/p", "b").resolve("p*"), "_temporary"),
                Arguments.of(folder("p._COPYING_", "a"), "still running"),
                Arguments.of(folder("p", "a", "_delta_log/0.json", "{}"), "_delta_log"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("refusals")
    void whatCannotBeReadIsRefused(Path output, String message) {
        assertThatThrownBy(() -> rows(output))
                .isInstanceOf(CompareException.class)
                .hasMessageContaining(message);
    }
}
