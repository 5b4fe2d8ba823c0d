package compare.mapreduce.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import compare.mapreduce.table.Fields;
import compare.mapreduce.table.Tuple;
import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** The mappers of the lessons on narrow work and on reuse, which keep the rows with an even number. */
@SuppressWarnings("SameNameButDifferent") // Hadoop gives mappers and reducers each a Context.
final class EvenRows {
    private static final String MEASURE = "compare.reuse.measure";

    private EvenRows() {}

    /** Makes an {@link AggregateJob} name its measure between the key and the figure. */
    static void label(Job job, String measure) {
        job.getConfiguration().set(MEASURE, measure);
        job.setReducerClass(LabellingReducer.class);
    }

    private static boolean isEven(Tuple tuple) {
        Fields first = tuple.fields().next();
        return !first.isNull() && first.number() % 2 == 0;
    }

    static final class EvenKeyMapper extends Mapper<Tuple, Tuple, Tuple, Tuple> {
        @Override
        protected void map(Tuple key, Tuple value, Context context) throws IOException, InterruptedException {
            if (isEven(key)) {
                context.write(key, value);
            }
        }
    }

    /** Derives the reused table. A value is also the partial of its own sum. */
    static final class EvenValueMapper extends AggregateJob.PartialMapper {
        @Override
        protected void map(Tuple key, Tuple value, Context context) throws IOException, InterruptedException {
            if (isEven(value)) {
                super.map(key, value, context);
            }
        }
    }

    static final class EvenValueCountMapper extends AggregateJob.CountMapper {
        @Override
        protected void map(Tuple key, Tuple value, Context context) throws IOException, InterruptedException {
            if (isEven(value)) {
                super.map(key, value, context);
            }
        }
    }

    static final class LabellingReducer extends AggregateJob.MergeReducer {
        private final Tuple measure = new Tuple();
        private final Tuple labelled = new Tuple();

        @Override
        protected void setup(Context context) {
            super.setup(context);
            measure.addBytes(UTF_8.encode(context.getConfiguration().get(MEASURE)));
        }

        @Override
        protected void reduce(Tuple key, Iterable<Tuple> partials, Context context)
                throws IOException, InterruptedException {
            super.reduce(labelled.clear().addAll(key).addAll(measure), partials, context);
        }
    }
}
