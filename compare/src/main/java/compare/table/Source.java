package compare.table;

import compare.host.database.Database;
import compare.table.options.DecimalMark;
import java.util.List;

/** Rows under named columns, in a fixed order. */
public interface Source {
    /**
     * What is known of a source before its rows are loaded.
     *
     * @param name what messages call the source
     * @param format such as "TSV"
     * @param notes whole sentences on choices made in reading
     * @param untyped whether a text column may hold numbers, because the format has no types
     * @param usualMark the decimal mark that goes with the format
     */
    record Description(
            String name,
            String format,
            int files,
            List<Field> fields,
            List<String> notes,
            boolean untyped,
            DecimalMark usualMark) {}

    Description description();

    /**
     * Creates a temporary table of the given columns, each named by {@link Field#sql}, whose {@code rowid} numbers the
     * rows from 0.
     *
     * @return the number of rows left out because every field was empty
     */
    long load(Database database, String table, List<Integer> columns);

    /** Where a user finds the row with this number, such as "parks.csv, line 3". It may read the files again. */
    String place(long row);
}
