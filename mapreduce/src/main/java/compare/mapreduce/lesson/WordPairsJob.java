package compare.mapreduce.lesson;

import compare.common.workload.Column;
import compare.common.workload.ColumnType;
import compare.common.workload.Strategy;
import compare.common.workload.Words;
import compare.mapreduce.job.JobChain;
import compare.mapreduce.job.Program;
import compare.mapreduce.table.Fields;
import compare.mapreduce.table.Tuple;
import compare.mapreduce.table.TupleKeys;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * Counts the words that stand near each other. With pairs, each two are a key of their own. With stripes, a word is the
 * key and its value counts all its neighbours, so a reducer must hold them all.
 */
@SuppressWarnings("SameNameButDifferent") // Hadoop gives mappers and reducers each a Context.
public final class WordPairsJob implements Program {
    private static final Column COUNT = new Column("n", ColumnType.LONG);

    @Override
    public void run(JobChain chain) throws IOException {
        List<Column> pair = chain.computation().resultColumns().subList(0, 2);
        Job job;
        if (chain.strategy() == Strategy.PAIRS) {
            job = chain.shuffling("count pairs", pair, chain.left());
            job.setMapperClass(PairMapper.class);
            job.setCombinerClass(SumReducer.class);
            job.setReducerClass(SumReducer.class);
            TupleKeys.describeValues(job, 0, List.of(COUNT));
        } else {
            job = chain.shuffling("add up stripes", pair.subList(0, 1), chain.left());
            job.setMapperClass(StripeMapper.class);
            job.setCombinerClass(StripeCombiner.class);
            job.setReducerClass(StripeReducer.class);
            TupleKeys.describeItems(job, new Column("neighbour", ColumnType.TEXT), COUNT);
        }
        chain.runToResult(job);
    }

    abstract static class NeighbourMapper extends Mapper<Tuple, Tuple, Tuple, Tuple> {
        @Override
        protected void map(Tuple nothing, Tuple line, Context context) throws IOException, InterruptedException {
            int window = JobChain.parameter(context);
            List<String> words = Words.of(line.fields().next().text());
            for (int at = 0; at < words.size(); at++) {
                List<String> neighbours = new ArrayList<>(words.subList(Math.max(0, at - window), at));
                neighbours.addAll(words.subList(at + 1, Math.min(words.size(), at + 1 + window)));
                if (!neighbours.isEmpty()) {
                    emit(words.get(at), neighbours, context);
                }
            }
        }

        abstract void emit(String word, List<String> neighbours, Context context)
                throws IOException, InterruptedException;
    }

    /** Emits ((word, neighbour), 1). */
    static final class PairMapper extends NeighbourMapper {
        private final Tuple pair = new Tuple();
        private final Tuple one = new Tuple().addNumber(1);

        @Override
        void emit(String word, List<String> neighbours, Context context) throws IOException, InterruptedException {
            for (String neighbour : neighbours) {
                context.write(pair.clear().addText(word).addText(neighbour), one);
            }
        }
    }

    static final class SumReducer extends Reducer<Tuple, Tuple, Tuple, Tuple> {
        @Override
        protected void reduce(Tuple pair, Iterable<Tuple> counts, Context context)
                throws IOException, InterruptedException {
            long sum = 0;
            for (Tuple count : counts) {
                sum += count.fields().next().number();
            }
            context.write(pair, new Tuple().addNumber(sum));
        }
    }

    /** Emits (word, (neighbour, 1, neighbour, 1, ...)). */
    static final class StripeMapper extends NeighbourMapper {
        private final Tuple key = new Tuple();
        private final Tuple stripe = new Tuple();

        @Override
        void emit(String word, List<String> neighbours, Context context) throws IOException, InterruptedException {
            stripe.clear();
            neighbours.forEach(neighbour -> stripe.addText(neighbour).addNumber(1));
            context.write(key.clear().addText(word), stripe);
        }
    }

    static final class StripeCombiner extends Reducer<Tuple, Tuple, Tuple, Tuple> {
        @Override
        protected void reduce(Tuple word, Iterable<Tuple> stripes, Context context)
                throws IOException, InterruptedException {
            Tuple stripe = new Tuple();
            addUp(stripes)
                    .forEach((neighbour, count) -> stripe.addText(neighbour).addNumber(count));
            context.write(word, stripe);
        }
    }

    static final class StripeReducer extends Reducer<Tuple, Tuple, Tuple, Tuple> {
        @Override
        protected void reduce(Tuple word, Iterable<Tuple> stripes, Context context)
                throws IOException, InterruptedException {
            for (Map.Entry<String, Long> cell : addUp(stripes).entrySet()) {
                context.write(word, new Tuple().addText(cell.getKey()).addNumber(cell.getValue()));
            }
        }
    }

    private static Map<String, Long> addUp(Iterable<Tuple> stripes) {
        Map<String, Long> counts = new HashMap<>();
        for (Tuple stripe : stripes) {
            for (Fields cells = stripe.fields(); cells.hasNext(); ) {
                counts.merge(cells.next().text(), cells.next().number(), Long::sum);
            }
        }
        return counts;
    }
}
