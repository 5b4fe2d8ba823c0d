package compare.mapreduce.table;

import compare.common.workload.Column;
import compare.common.workload.StagedTable;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/**
 * Parquet files, and the columns that a mapper gets from them as its key and its value.
 *
 * @param source whether the files are the computation's input, and not an earlier job's output
 */
public record Scan(List<String> files, List<Column> keys, List<Column> values, boolean source) {
    public static Scan of(StagedTable table) {
        return new Scan(table.files(), table.keyColumns(), table.valueColumns(), true);
    }

    public static Scan load(Configuration configuration, String prefix) {
        return new Scan(
                IntStream.range(0, configuration.getInt(prefix + ".files", 0))
                        .mapToObj(index -> configuration.getRaw(prefix + ".file." + index))
                        .toList(),
                Columns.get(configuration, prefix + ".keys"),
                Columns.get(configuration, prefix + ".values"),
                configuration.getBoolean(prefix + ".source", false));
    }

    public void store(Configuration configuration, String prefix) {
        configuration.setInt(prefix + ".files", files.size());
        for (int index = 0; index < files.size(); index++) {
            configuration.set(prefix + ".file." + index, files.get(index));
        }
        Columns.set(configuration, prefix + ".keys", keys);
        Columns.set(configuration, prefix + ".values", values);
        configuration.setBoolean(prefix + ".source", source);
    }

    public Scan withKey(Column added) {
        return new Scan(files, Stream.concat(keys.stream(), Stream.of(added)).toList(), values, source);
    }

    public Scan withoutValues() {
        return new Scan(files, keys, List.of(), source);
    }

    public List<Column> columns() {
        return Stream.concat(keys.stream(), values.stream()).toList();
    }
}
