package compare.mapreduce.lesson;

import compare.common.workload.Column;
import compare.common.workload.Strategy;
import compare.common.workload.Words;
import compare.mapreduce.job.JobChain;
import compare.mapreduce.job.Program;
import compare.mapreduce.table.FieldOrder;
import compare.mapreduce.table.FieldSet;
import compare.mapreduce.table.Fields;
import compare.mapreduce.table.Tuple;
import compare.mapreduce.table.TupleKeys;
import java.io.IOException;
import java.util.LinkedHashSet;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/**
 * Turns (document, words) into (word, documents). A value is a list of documents, so the combiner's output can be its
 * input again. Values come in no order, so the reducer sorts them.
 */
@SuppressWarnings("SameNameButDifferent") // Hadoop gives mappers and reducers each a Context.
public final class InvertedIndexJob implements Program {
    @Override
    public void run(JobChain chain) throws IOException {
        Job job = chain.shuffling("index", chain.keys(), chain.left());
        Column document = new Column("document", chain.left().keys().get(0).type());
        FieldOrder.set(job, document.type());
        TupleKeys.describeItems(job, document);
        job.setMapperClass(PostingMapper.class);
        if (chain.strategy() == Strategy.COMBINE) {
            job.setCombinerClass(ListCombiner.class);
        }
        job.setReducerClass(ListReducer.class);
        chain.runToResult(job);
    }

    /** Emits (word, document) once for each different word of a line. */
    static final class PostingMapper extends Mapper<Tuple, Tuple, Tuple, Tuple> {
        private final Tuple key = new Tuple();

        @Override
        protected void map(Tuple document, Tuple line, Context context) throws IOException, InterruptedException {
            for (String word : new LinkedHashSet<>(Words.of(line.fields().next().text()))) {
                context.write(key.clear().addText(word), document);
            }
        }
    }

    static final class ListCombiner extends Reducer<Tuple, Tuple, Tuple, Tuple> {
        @Override
        protected void reduce(Tuple word, Iterable<Tuple> lists, Context context)
                throws IOException, InterruptedException {
            context.write(word, union(lists, context));
        }
    }

    static final class ListReducer extends Reducer<Tuple, Tuple, Tuple, Tuple> {
        @Override
        protected void reduce(Tuple word, Iterable<Tuple> lists, Context context)
                throws IOException, InterruptedException {
            Fields documents = union(lists, context).fields();
            StringBuilder text = new StringBuilder(documents.next().text());
            while (documents.hasNext()) {
                text.append(',').append(documents.next().text());
            }
            context.write(word, new Tuple().addText(text.toString()));
        }
    }

    private static Tuple union(Iterable<Tuple> lists, TaskAttemptContext task) {
        FieldSet documents = new FieldSet(FieldOrder.of(task.getConfiguration()));
        lists.forEach(documents::addAll);
        return documents.sorted();
    }
}
