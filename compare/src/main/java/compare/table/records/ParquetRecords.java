package compare.table.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import compare.common.CompareException;
import compare.table.Cell;
import compare.table.Cells;
import compare.table.Excerpt;
import compare.table.Field;
import compare.table.file.Codec;
import compare.table.file.DataFile;
import compare.table.file.FileFormat;
import compare.table.file.FileTable;
import compare.table.options.ReadOptions;
import compare.table.parquet.ParquetFile;
import compare.table.text.Dialect;
import compare.table.typed.JsonObjects;
import compare.table.typed.Surroundings;
import compare.table.typed.TypedReading;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;

/** The rows of a Parquet file, which are written back under its very schema and footer, so a job sees the same types. */
final class ParquetRecords implements Records {
    private final DataFile file;
    private final List<Field> columns;
    private final MessageType schema;
    private final Map<String, String> footer;
    private final List<Group> groups = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();
    /** For each column, a row that holds each of its values. Those are copied, whatever their type. */
    private final List<Map<String, Integer>> known = new ArrayList<>();

    ParquetRecords(DataFile file) {
        this.file = file;
        if (file.codec() != Codec.NONE) {
            throw new CompareException(file.name() + " is a compressed Parquet file. Decompress it first.");
        }
        Surroundings unused = new Surroundings(file.path(), List.of());
        TypedReading reading = (TypedReading) TypedReading.of(FileFormat.PARQUET, List.of(file), unused);
        columns = reading.fields();
        columns.forEach(column -> known.add(new HashMap<>()));
        new FileTable(List.of(file), reading).forEach(row -> {
            for (int column = 0; column < row.size(); column++) {
                known.get(column).putIfAbsent(Cells.json(row.get(column)), texts.size());
            }
            texts.add(Cells.json(new Cell.Struct(reading.columns().names(), row, false)));
        });
        try (ParquetFileReader reader = ParquetFile.reader(file.path())) {
            schema = reader.getFileMetaData().getSchema();
            footer = new HashMap<>(reader.getFileMetaData().getKeyValueMetaData());
            footer.remove(ParquetWriter.OBJECT_MODEL_NAME_PROP);
            for (PageReadStore pages; (pages = reader.readNextRowGroup()) != null; ) {
                RecordReader<Group> rows = new ColumnIOFactory()
                        .getColumnIO(schema)
                        .getRecordReader(pages, new GroupRecordConverter(schema));
                for (long row = 0; row < pages.getRowCount(); row++) {
                    groups.add(rows.read());
                }
            }
        } catch (IOException e) {
            throw file.unreadable(e);
        }
    }

    @Override
    public Format format() {
        return Format.PARQUET;
    }

    @Override
    public List<Field> columns() {
        return columns;
    }

    @Override
    public List<String> preamble() {
        return List.of();
    }

    @Override
    public boolean hasHeader() {
        return false;
    }

    @Override
    public List<String> texts() {
        return Collections.unmodifiableList(texts);
    }

    @Override
    public Dialect dialect() {
        return Dialect.LINES;
    }

    @Override
    public ReadOptions pinned(ReadOptions options) {
        return options;
    }

    @Override
    public void keep(List<Integer> positions, Path target) throws IOException {
        store(positions.stream().map(groups::get).toList(), target);
    }

    @Override
    public void write(List<String> records, Path target) throws IOException {
        List<Group> rows = new ArrayList<>();
        try (JsonObjects objects = new JsonObjects(
                file, new ByteArrayInputStream(String.join("\n", records).getBytes(UTF_8)))) {
            while (objects.advance()) {
                rows.add(group(objects.object()));
            }
        }
        store(rows, target);
    }

    private Group group(Cell.Struct object) {
        Group row = new SimpleGroup(schema);
        for (int column = 0; column < columns.size(); column++) {
            int position = object.names().indexOf(columns.get(column).name());
            Cell value = position < 0 ? Cell.NULL : object.values().get(position);
            Integer holder = known.get(column).get(Cells.json(value));
            Type type = schema.getType(column);
            if (holder != null) {
                ParquetFields.copy(groups.get(holder), row, column);
            } else if (value instanceof Cell.Null
                    ? type.isRepetition(Type.Repetition.REQUIRED)
                    : !ParquetFields.add(value, row, column)) {
                throw new CompareException("The column " + Excerpt.of(type.getName()) + " cannot hold "
                        + Excerpt.of(Cells.text(value)) + ".");
            }
        }
        return row;
    }

    private void store(List<Group> rows, Path target) throws IOException {
        try (ParquetWriter<Group> writer = ExampleParquetWriter.builder(new LocalOutputFile(target))
                .withConf(new PlainParquetConfiguration())
                .withType(schema)
                .withExtraMetaData(footer)
                .withWriteMode(ParquetFileWriter.Mode.OVERWRITE)
                .build()) {
            for (Group row : rows) {
                writer.write(row);
            }
        }
    }
}
