package compare.input;

import static java.util.stream.Collectors.joining;

import compare.common.CompareException;
import compare.database.Database;
import compare.database.Sql;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Parquet files with the same columns. */
final class ParquetSource implements Source {
    private final Description description;
    private final List<Part> parts;

    /** @param path the file, or its unzipped copy */
    private record Part(String name, Path path, List<Field> fields, long rows) {}

    private ParquetSource(String name, List<Part> parts) {
        this.description = new Description(
                name, "Parquet", parts.size(), parts.get(0).fields(), List.of(), false, DecimalMark.POINT);
        this.parts = parts;
    }

    static Source open(Database database, String name, List<InputFile> files, Path scratch) {
        List<Part> parts = new ArrayList<>();
        for (InputFile file : files) {
            Part part = describe(
                    database,
                    file,
                    file.gzipped() ? unzip(file, scratch.resolve(parts.size() + ".parquet")) : file.path());
            parts.add(part);
            // DuckDB would cast a later file's column to the first file's type, and round it.
            if (!Set.copyOf(part.fields()).equals(Set.copyOf(parts.get(0).fields()))) {
                throw new CompareException("%s has %s, where %s has %s. Give every file the same columns and types."
                        .formatted(
                                part.name(),
                                onlyIn(part, parts.get(0)),
                                parts.get(0).name(),
                                onlyIn(parts.get(0), part)));
            }
        }
        return new ParquetSource(name, parts);
    }

    private static String onlyIn(Part part, Part other) {
        return part.fields().stream()
                .filter(field -> !other.fields().contains(field))
                .findFirst()
                .map(field -> "the column " + Excerpt.of(field.name()) + " of type " + field.type())
                .orElse("no other column");
    }

    private static Part describe(Database database, InputFile file, Path path) {
        String rows = Sql.parquet(List.of(path));
        try {
            List<Field> fields =
                    database.list("DESCRIBE FROM " + rows, row -> new Field(row.getString(1), row.getString(2)));
            return new Part(file.name(), path, fields, database.number("SELECT count(*) FROM " + rows));
        } catch (Database.QueryException e) {
            throw new CompareException(
                    file.name() + " is not a readable Parquet file: "
                            + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
                    e);
        }
    }

    private static Path unzip(InputFile file, Path target) {
        try (InputStream bytes = file.bytes()) {
            Files.copy(bytes, target);
            return target;
        } catch (IOException e) {
            throw file.unreadable(e);
        }
    }

    @Override
    public Description description() {
        return description;
    }

    @Override
    public long load(Database database, String table, List<Integer> columns) {
        String selection = columns.stream()
                .map(column -> Sql.identifier(description.fields().get(column).name()) + " AS " + Field.sql(column))
                .collect(joining(", "));
        database.execute("CREATE OR REPLACE TEMP TABLE %s AS SELECT %s FROM %s"
                .formatted(
                        table,
                        selection,
                        Sql.parquet(parts.stream().map(Part::path).toList())));
        return 0;
    }

    @Override
    public String place(long row) {
        long rowsBefore = row;
        for (Part part : parts) {
            if (rowsBefore < part.rows()) {
                return part.name() + ", row " + (rowsBefore + 1);
            }
            rowsBefore -= part.rows();
        }
        return description.name();
    }
}
