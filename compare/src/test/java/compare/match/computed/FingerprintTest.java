package compare.match.computed;

import static org.assertj.core.api.Assertions.assertThat;

import compare.host.database.Database;
import compare.match.Table;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FingerprintTest {
    private static final Database DATABASE = Database.open(Path.of("target", "spill"), 1L << 28);

    @Test
    void theOrderOfRowsDoesNotCount() {
        assertThat(of("('a', 1), (NULL, 2), ('a', 1)")).isEqualTo(of("(NULL, 2), ('a', 1), ('a', 1)"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    ('ab', 'c')                            | ('a', 'bc')
                    ('a' , chr(0))                         | (concat('a', chr(0)), '')
                    ('', 'x')                              | (NULL::VARCHAR, 'x')
                    (NULL::INT, 1)                         | (1, NULL::INT)
                    (1, 2), (3, 4)                         | (1, 4), (3, 2)
                    (1, 1), (1, 1), (2, 2)                 | (1, 1), (2, 2), (2, 2)
                    (1, 1), (1, 1)                         | (2, 2), (2, 2)
                    (1, 1.0::DECIMAL(9, 1))                | (1, 0.10::DECIMAL(9, 2))
                    (1, 0.3::DOUBLE)                       | (1, 0.1::DOUBLE + 0.2::DOUBLE)
                    ('a', 1)                               | ('A', 1)
                    """)
    void nearMissesDiffer(String left, String right) {
        assertThat(of(left)).isNotEqualTo(of(right));
    }

    @Test
    void stringsThatDuckDbsOwnHashConfusesDiffer() {
        List<String> twins = DATABASE.one("""
                SELECT min(s), max(s) FROM (SELECT 'aaaaaaa' || chr(i::INT) || 'aaaaaaa' || chr(j::INT) AS s
                                            FROM range(97, 123) a(i), range(97, 123) b(j))
                GROUP BY hash(s) HAVING count(*) > 1 LIMIT 1""", row -> List.of(row.getString(1), row.getString(2)));

        assertThat(of("('" + twins.get(0) + "', 1)")).isNotEqualTo(of("('" + twins.get(1) + "', 1)"));
    }

    private static Fingerprint of(String rows) {
        return Fingerprint.of(DATABASE, new Table("rows", "(FROM (VALUES " + rows + ") t(a, b))"), List.of("a", "b"));
    }
}
