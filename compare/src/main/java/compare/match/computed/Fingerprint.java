package compare.match.computed;

import static java.util.stream.Collectors.joining;

import compare.host.database.Database;
import compare.host.database.Sql;
import compare.match.Table;
import java.security.SecureRandom;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * What a table's rows add up to, in one pass and no memory. Equal multisets of rows under equal types have equal
 * fingerprints. Any others have them with a chance of 2^-128, since no job can know the key, which each process draws
 * anew. DuckDB's own {@code hash} would not do: under any key, it gives some strings equal hashes once in 256 times.
 */
public record Fingerprint(List<String> types, long rows, String sums) {
    private static final UUID KEY = randomKey();

    public static Fingerprint of(Database database, Table table, List<String> columns) {
        List<String> quoted = columns.stream().map(Sql::identifier).toList();
        List<String> types = database.list(
                "DESCRIBE SELECT " + String.join(", ", quoted) + " FROM " + table.sql(),
                row -> row.getString("column_type"));
        // A sort key spells each cell so that no two rows of the same types come out alike.
        String spelled = Stream.concat(Stream.of("'" + KEY + "'::UUID"), quoted.stream())
                .map(cell -> cell + ", 'asc nulls last'")
                .collect(joining(", "));
        // The sums are wide enough never to wrap, so no number of copies of a row cancels out.
        return database.one(
                """
                SELECT count(*), concat_ws(':', sum((hash >> 64)::UBIGINT), sum((hash & 18446744073709551615::UHUGEINT)::UBIGINT))
                FROM (SELECT md5_number(create_sort_key(%s)) AS hash FROM %s)""".formatted(spelled, table.sql()), row -> new Fingerprint(types, row.getLong(1), row.getString(2)));
    }

    private static UUID randomKey() {
        SecureRandom random = new SecureRandom();
        return new UUID(random.nextLong(), random.nextLong());
    }
}
