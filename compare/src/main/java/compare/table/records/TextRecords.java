package compare.table.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import compare.common.CompareException;
import compare.table.Cell;
import compare.table.Cells;
import compare.table.Field;
import compare.table.file.DataFile;
import compare.table.load.Layout;
import compare.table.load.LayoutSniffer;
import compare.table.options.Quoting;
import compare.table.options.ReadOptions;
import compare.table.text.Dialect;
import compare.table.text.Lines;
import compare.table.typed.JsonObjects;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The records of a text file, which are written back in its encoding and compression, with its line ends. */
final class TextRecords implements Records {
    private final DataFile file;
    private final List<String> texts = new ArrayList<>();
    /** Each record as it is stored, with its line end if it has one. */
    private final List<String> stored = new ArrayList<>();

    private final byte[] utf8;
    private final String mark;
    private Format format;
    private Layout layout;
    private String preamble = "";
    private boolean array;

    private TextRecords(DataFile file, String content, Format format, ReadOptions options) {
        this.file = file;
        this.format = format;
        this.mark = content.startsWith("\uFEFF") ? "\uFEFF" : "";
        this.utf8 = content.substring(mark.length()).getBytes(UTF_8);
        this.layout = Layout.lines(options);
    }

    static Records of(DataFile given, Format format, ReadOptions options, List<String> wanted) {
        DataFile file = given;
        String content;
        try (InputStream in = file.bytes()) {
            byte[] bytes = in.readAllBytes();
            content = new String(bytes, file.charset());
            if (!Arrays.equals(bytes, content.getBytes(file.charset()))) {
                // A job takes any bytes, and this encoding gives them all back.
                file = file.as(ISO_8859_1);
                content = new String(bytes, ISO_8859_1);
            }
        } catch (IOException e) {
            throw file.unreadable(e);
        }
        TextRecords records = new TextRecords(file, content, format, options);
        if (format == Format.DELIMITED) {
            records.cutRows(options, wanted);
        } else if (format == Format.LINES || !records.cutObjects()) {
            records.format = Format.LINES;
            records.cut();
        }
        return records;
    }

    private void cutRows(ReadOptions options, List<String> wanted) {
        layout = LayoutSniffer.sniff(file, options, wanted);
        if (layout.evidence() == Layout.Evidence.CONTRARY
                || (layout.evidence() == Layout.Evidence.NONE
                        && layout.columns().size() == 1)) {
            layout = LayoutSniffer.sniff(file, options, wanted, false);
        }
        try {
            layout = layout.with(layout.quotes(file, options).settle());
            if (cut()) {
                return;
            }
        } catch (CompareException twoReadings) {
            // A job reads lines, whatever their quotes might mean.
        }
        layout = layout.with(layout.dialect().with(Quoting.NONE));
        cut();
    }

    /** Returns whether every record could be read. */
    private boolean cut() {
        texts.clear();
        stored.clear();
        preamble = "";
        boolean header = layout.hasHeader();
        try (Lines lines = new Lines(file, new ByteArrayInputStream(utf8), true)) {
            for (int start = 0; lines.advance(); start = (int) lines.consumed()) {
                boolean above = lines.number() <= layout.linesAbove();
                if (!above
                        && layout.dialect().quoting() != Quoting.NONE
                        && layout.dialect().cells(lines, 0) == null) {
                    return false;
                }
                String record = new String(utf8, start, (int) lines.consumed() - start, UTF_8);
                if (above || header) {
                    preamble += record;
                    header &= above;
                } else {
                    stored.add(record);
                    texts.add(withoutEnd(record));
                }
            }
        }
        return true;
    }

    /** Returns whether the file is JSON throughout. */
    private boolean cutObjects() {
        try (JsonObjects objects = new JsonObjects(file, new ByteArrayInputStream(utf8))) {
            while (objects.advance()) {
                array |= objects.inArray();
                int start = (int) objects.offset();
                Cell object = objects.object();
                String record = new String(utf8, start, (int) objects.offset() + 1 - start, UTF_8);
                stored.add(record);
                texts.add(record.lines().count() == 1 ? record : Cells.json(object));
            }
            return true;
        } catch (CompareException notJson) {
            array = false;
            return false;
        }
    }

    private static String withoutEnd(String record) {
        return record.substring(
                0,
                record.length()
                        - (record.endsWith("\r\n") ? 2 : record.endsWith("\n") || record.endsWith("\r") ? 1 : 0));
    }

    @Override
    public Format format() {
        return format;
    }

    @Override
    public List<Field> columns() {
        return format == Format.DELIMITED
                ? layout.columns().stream().map(Field::text).toList()
                : List.of();
    }

    @Override
    public List<String> preamble() {
        return preamble.lines().toList();
    }

    @Override
    public boolean hasHeader() {
        return layout.hasHeader();
    }

    @Override
    public List<String> texts() {
        return Collections.unmodifiableList(texts);
    }

    @Override
    public Dialect dialect() {
        return layout.dialect();
    }

    @Override
    public ReadOptions pinned(ReadOptions options) {
        return format == Format.DELIMITED
                ? options.withLayout(
                        dialect().separator(),
                        hasHeader(),
                        layout.linesAbove(),
                        dialect().quoting())
                : options;
    }

    @Override
    public void keep(List<Integer> positions, Path target) throws IOException {
        store(positions.stream().map(stored::get).toList(), format != Format.JSON, target);
    }

    @Override
    public void write(List<String> records, Path target) throws IOException {
        store(records, false, target);
    }

    /** @param ended whether the records come with their line ends, which the file's last one may lack */
    private void store(List<String> records, boolean ended, Path target) throws IOException {
        String lineEnd = Pattern.compile("\r\n?|\n")
                .matcher(file.start())
                .results()
                .findFirst()
                .map(MatchResult::group)
                .orElse("\n");
        StringBuilder content = new StringBuilder(mark).append(preamble);
        if (array) {
            content.append(records.stream().collect(joining("," + lineEnd, "[" + lineEnd, lineEnd + "]" + lineEnd)));
        } else {
            boolean open = !preamble.isEmpty() && withoutEnd(preamble).equals(preamble);
            for (String record : records) {
                content.append(open ? lineEnd : "").append(record).append(ended ? "" : lineEnd);
                open = ended && withoutEnd(record).length() == record.length();
            }
        }
        if (!file.charset().newEncoder().canEncode(content)) {
            throw new CompareException(
                    "A record cannot be written in " + file.charset().name() + ".");
        }
        try (OutputStream plain = Files.newOutputStream(target);
                OutputStream out = file.codec().compress(new BufferedOutputStream(plain))) {
            out.write(content.toString().getBytes(file.charset()));
        }
    }
}
