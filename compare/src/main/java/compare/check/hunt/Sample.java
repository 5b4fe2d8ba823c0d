package compare.check.hunt;

import compare.check.hunt.shape.Form;
import compare.check.hunt.shape.Input;
import compare.check.hunt.shape.Nested;
import compare.check.hunt.shape.Separated;
import compare.check.shrink.Variation;
import compare.common.CompareException;
import compare.model.search.ShrunkCase;
import compare.side.Setting;
import compare.side.job.Inputs;
import compare.side.job.folder.InputCopy;
import compare.table.Field;
import compare.table.options.ReadOptions;
import compare.table.records.Records;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** The user's inputs as the hunt reads them, and writes others like them. Of a folder it takes one file. */
record Sample(Variation variation, List<Source> sources) {
    private static final int SHOWN_RECORDS = 20;

    /** @param place of the file below the input; empty where the input is that file */
    record Source(Input input, Records file, Path place) {}

    /** @param readAsTables whether a side gets delimited text in columns, as a query and the reference do */
    static Sample read(Variation variation, Setting setting, boolean readAsTables) {
        Sample first = read(variation, name -> setting, readAsTables);
        if (readAsTables || setting.reading().header().isPresent()) {
            return first;
        }
        Map<String, Setting> headerless = new HashMap<>();
        first.sources.stream().filter(first::startsWithRecord).forEach(source -> {
            ReadOptions seen = source.file.pinned(setting.reading());
            ReadOptions options = seen.withLayout(
                    seen.separator().orElseThrow(),
                    false,
                    seen.skipLines().orElse(0),
                    seen.quoting().orElseThrow());
            headerless.put(source.input.name(), setting.forSearch(options, setting.timeout()));
        });
        return headerless.isEmpty() ? first : read(variation, name -> headerless.getOrDefault(name, setting), false);
    }

    /** A file of nothing but words seems to have a header. It has none if one of those names is a value elsewhere. */
    private boolean startsWithRecord(Source source) {
        return source.file.hasHeader()
                && source.input.form().names().stream()
                        .anyMatch(name -> sources.stream()
                                .filter(other -> !other.input.name().equals(source.input.name()))
                                .flatMap(other -> other.input.columns().stream())
                                .anyMatch(column -> column.placeOf(name) >= 0));
    }

    private static Sample read(Variation variation, Function<String, Setting> settings, boolean readAsTables) {
        List<Source> sources = new ArrayList<>();
        variation.varied().forEach((name, input) -> {
            Setting setting = settings.apply(name);
            Path path = input.files().stream()
                    .filter(file -> !Variation.cut(file, name, setting).texts().isEmpty())
                    .findFirst()
                    .orElse(input.files().get(0));
            Records file = Variation.cut(path, name, setting);
            List<String> records = Input.usable(input.given(), file.texts());
            sources.add(new Source(
                    Input.of(
                            variation.varied().size() > 1 ? Integer.valueOf(sources.size()) : null,
                            name,
                            InputCopy.name(input),
                            form(file, records, readAsTables),
                            records,
                            file.format() == Records.Format.PARQUET),
                    file,
                    InputCopy.relative(input, path)));
        });
        return new Sample(variation, sources);
    }

    private static Form form(Records file, List<String> records, boolean readAsTable) {
        return switch (file.format()) {
            case JSON, PARQUET -> Nested.of(records);
            case LINES -> Separated.ofLines(records);
            case DELIMITED -> {
                String separator = file.dialect().separator();
                int width = file.columns().size();
                if (!readAsTable && !file.hasHeader() && (width == 1 || separator.equals(" "))) {
                    yield Separated.ofLines(records);
                }
                List<String> names = file.hasHeader()
                        ? file.columns().stream().map(Field::name).toList()
                        : Separated.positions(width);
                yield new Separated(names, separator, file::fields, field -> quoted(file, field));
            }
        };
    }

    private static String quoted(Records file, String field) {
        try {
            return field.isEmpty() ? field : file.line(List.of(field));
        } catch (CompareException hasNoQuotes) {
            return field;
        }
    }

    List<Input> inputs() {
        return sources.stream().map(Source::input).toList();
    }

    List<List<String>> records() {
        return sources.stream().map(source -> source.input.records()).toList();
    }

    /** Options under which a few records fall into columns as the sample's did, where one set suits every input. */
    ReadOptions pinned(ReadOptions options) {
        List<ReadOptions> each = sources.stream()
                .map(source -> source.file.pinned(options))
                .distinct()
                .toList();
        return each.size() == 1 && variation.all().byName().size() == sources.size() ? each.get(0) : options;
    }

    /** @throws CompareException where a file's encoding or schema cannot hold a record */
    Inputs write(List<List<String>> records, Path folder) {
        List<String> names = List.copyOf(variation.varied().keySet());
        return variation.write(folder, (name, home) -> {
            Source source = sources.get(names.indexOf(name));
            Path target = home.resolve(source.place);
            try {
                PathUtils.createParentDirectories(target);
                source.file.write(records.get(names.indexOf(name)), target);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    List<ShrunkCase.Input> preview(List<List<String>> records) {
        return IntStream.range(0, sources.size())
                .mapToObj(place -> new ShrunkCase.Input(
                        sources.get(place).input.file(),
                        Stream.concat(
                                        sources.get(place).file.preamble().stream(),
                                        records.get(place).stream().limit(SHOWN_RECORDS))
                                .toList()))
                .toList();
    }
}
