package compare.table.typed;

import static java.util.Objects.requireNonNull;

import compare.table.Cell;
import compare.table.Field;
import compare.table.Rows;
import compare.table.Table;
import compare.table.file.DataFile;
import compare.table.file.FileFormat;
import compare.table.file.FileReading;
import compare.table.parquet.ParquetPages;
import compare.table.writable.WritableExport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Files that state their columns. They must state the same, in any order. */
public final class TypedReading implements FileReading {
    private final Map<Path, TypedFile.Opener> openers = new HashMap<>();
    private final Set<String> assumptions = new LinkedHashSet<>();
    private List<Field> fields = List.of();
    private boolean madeUp;

    public static FileReading of(FileFormat format, List<DataFile> files, Surroundings surroundings) {
        return format == FileFormat.JSON
                ? new JsonReading(files, false)
                : new TypedReading(format, files, surroundings);
    }

    private TypedReading(FileFormat format, List<DataFile> files, Surroundings surroundings) {
        WritableExport export = new WritableExport(files, surroundings);
        DataFile first = null;
        for (DataFile file : files) {
            Path path = file.seekable(surroundings.scratch());
            TypedFile.Opener opener = () -> format.open(file, path, export);
            openers.put(file.path(), opener);
            try (TypedFile opened = opener.open()) {
                if (format == FileFormat.PARQUET) {
                    ParquetPages.verify(path);
                }
                assumptions.addAll(opened.assumptions());
                if (first == null || fields.isEmpty()) {
                    first = file;
                    fields = opened.fields();
                    madeUp = opened.hasMadeUpNames();
                } else if (!opened.fields().isEmpty()) {
                    Field.requireSame(first.name(), fields, file.name(), opened.fields());
                }
            } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
                throw file.unreadable(e);
            }
        }
    }

    public List<Field> fields() {
        return fields;
    }

    @Override
    public Table.Columns columns() {
        return new Table.Columns(fields.size(), fields.stream().map(Field::name).toList(), madeUp, 0, null);
    }

    @Override
    public List<String> assumptions() {
        return List.copyOf(assumptions);
    }

    @Override
    public Rows rows(DataFile file) {
        try {
            return new Cursor(file, requireNonNull(openers.get(file.path())).open());
        } catch (IOException | RuntimeException e) {
            throw file.unreadable(e);
        }
    }

    private final class Cursor implements Rows {
        private final DataFile file;
        private final TypedFile opened;
        private final List<Integer> order;
        private long number;

        Cursor(DataFile file, TypedFile opened) {
            this.file = file;
            this.opened = opened;
            this.order = opened.fields().equals(fields)
                    ? List.of()
                    : fields.stream().map(opened.fields()::indexOf).toList();
        }

        @Override
        public @Nullable List<Cell> next() {
            try {
                number++;
                List<Cell> row = opened.next();
                return row == null || order.isEmpty()
                        ? row
                        : order.stream().map(row::get).toList();
            } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
                // A damaged length asks for any amount of memory.
                throw file.unreadable(e);
            }
        }

        @Override
        public String place() {
            return file.name() + ", row " + number;
        }

        @Override
        public void close() {
            try {
                opened.close();
            } catch (IOException e) {
                throw file.unreadable(e);
            }
        }
    }
}
