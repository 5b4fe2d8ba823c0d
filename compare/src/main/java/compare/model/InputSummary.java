package compare.model;

import java.util.List;

/**
 * What was read from one of the user's inputs.
 *
 * @param source the path as the user gave it
 * @param format such as "CSV, separated by ';'"
 * @param skippedRows the rows with every field empty
 * @param columns the columns that the computation uses
 * @param notes whole sentences on choices made in reading, such as a title left out
 */
public record InputSummary(
        String source,
        String format,
        int files,
        long rows,
        long skippedRows,
        List<ColumnSummary> columns,
        List<String> notes) {

    public record ColumnSummary(String name, String type, long missing) {}
}
