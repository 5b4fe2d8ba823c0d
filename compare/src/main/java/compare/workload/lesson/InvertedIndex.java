package compare.workload.lesson;

import compare.common.workload.ColumnType;
import compare.common.workload.Computation;
import compare.common.workload.StagedTable;
import compare.common.workload.Strategy;
import compare.table.Source;
import compare.workload.Lesson;
import compare.workload.Needs;
import compare.workload.ResultColumn;
import compare.workload.generate.Generator;
import compare.workload.reference.Reference;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** For each word, the documents that hold it: each once, in ascending order, with commas between. */
public final class InvertedIndex implements Lesson {
    private static final int LINES_PER_DOCUMENT = 5;

    @Override
    public String summary() {
        return "the documents in which each word occurs";
    }

    @Override
    public String teaches() {
        return "Combining packs postings into lists, yet each one must cross.";
    }

    @Override
    public List<Strategy> strategies() {
        return List.of(Strategy.COMBINE, Strategy.NO_COMBINE);
    }

    @Override
    public Needs needs() {
        return new Needs(Needs.Key.NAME, Needs.Value.TEXT);
    }

    /** A document has several lines, so a job that drops repeats only within a line is wrong. */
    @Override
    public List<Source> generate(Generator data) {
        return List.of(data.table(data.number("document", "1 + id // " + LINES_PER_DOCUMENT), data.line("text")));
    }

    @Override
    public List<ResultColumn> result(StagedTable left, @Nullable StagedTable right) {
        return List.of(
                ResultColumn.key("k0", ColumnType.TEXT, "word"),
                ResultColumn.value("documents", ColumnType.TEXT, "documents"));
    }

    @Override
    public String reference(Computation computation) {
        // An aggregate's own ORDER BY takes many times the memory of a list, and stalls on millions of documents.
        return """
                SELECT word AS k0, array_to_string(list_sort(list(document)), ',') AS documents
                FROM (SELECT DISTINCT * FROM (SELECT k0 AS document, unnest(%s) AS word FROM %s))
                GROUP BY word""".formatted(Reference.WORDS, Reference.left(computation));
    }

    /** The input's key is the document, and the shuffle's is the word. */
    @Override
    public Optional<String> rowsPerKey(Computation computation) {
        return Optional.empty();
    }
}
