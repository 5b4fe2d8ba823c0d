package compare.mapreduce.job;

import compare.common.workload.Strategy;
import compare.common.workload.Workload;
import compare.mapreduce.table.Fields;
import compare.mapreduce.table.Tuple;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.jspecify.annotations.Nullable;

/**
 * Aggregates by key. A mapper turns each row into a {@link Partial}, and the same merge serves as the combiner and as
 * the reducer.
 */
@SuppressWarnings("SameNameButDifferent") // Hadoop gives mappers and reducers each a Context.
final class AggregateJob {
    private static final String PARTIAL = "compare.aggregate.partial";
    private static final String IN_MAPPER = "compare.aggregate.in-mapper";

    private AggregateJob() {}

    static void configure(Job job, Class<? extends PartialMapper> mapper, Partial.Kind partial, Strategy strategy) {
        job.getConfiguration().setEnum(PARTIAL, partial);
        job.getConfiguration().setBoolean(IN_MAPPER, strategy == Strategy.IN_MAPPER);
        job.setMapperClass(mapper);
        if (strategy == Strategy.COMBINE) {
            job.setCombinerClass(MergeReducer.class);
        }
        job.setReducerClass(MergeReducer.class);
    }

    private static Partial.Kind partialOf(Configuration configuration) {
        return configuration.getEnum(PARTIAL, Partial.Kind.COUNT);
    }

    /** Passes on rows that are partials already. Its subclasses make partials of other rows. */
    static class PartialMapper extends Mapper<Tuple, Tuple, Tuple, Tuple> {
        private @Nullable HeldPartials held;

        @Override
        protected void setup(Context context) {
            if (context.getConfiguration().getBoolean(IN_MAPPER, false)) {
                held = new HeldPartials(partialOf(context.getConfiguration()), context);
            }
        }

        @Override
        protected void map(Tuple key, Tuple partial, Context context) throws IOException, InterruptedException {
            emit(key, partial, context);
        }

        final void emit(Tuple key, Tuple partial, Context context) throws IOException, InterruptedException {
            if (held == null) {
                context.write(key, partial);
            } else {
                held.merge(key, partial);
            }
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            if (held != null) {
                held.flush();
            }
        }
    }

    static class CountMapper extends PartialMapper {
        private final Tuple one = new Tuple().addNumber(1);

        @Override
        protected void map(Tuple key, Tuple row, Context context) throws IOException, InterruptedException {
            emit(key, one, context);
        }
    }

    static final class MeanMapper extends PartialMapper {
        private final Tuple partial = new Tuple();

        @Override
        protected void map(Tuple key, Tuple value, Context context) throws IOException, InterruptedException {
            emit(key, partial.clear().addAll(value).addNumber(value.hasNull() ? 0 : 1), context);
        }
    }

    /** A line has no key of its own, only its salt if it is salted. */
    static final class WordMapper extends CountMapper {
        private final Tuple word = new Tuple();

        @Override
        protected void map(Tuple salt, Tuple row, Context context) throws IOException, InterruptedException {
            Fields line = row.fields().next();
            int start = line.start();
            for (int at = start; at <= line.end(); at++) {
                if (at == line.end() || isWhiteSpace(line.array()[at])) {
                    if (at > start) {
                        super.map(
                                word.clear()
                                        .addBytes(line.array(), start, at - start)
                                        .addAll(salt),
                                row,
                                context);
                    }
                    start = at + 1;
                }
            }
        }

        /** In UTF-8 no byte of another character looks like ASCII white space. */
        private static boolean isWhiteSpace(byte unit) {
            return unit > 0 && unit <= ' ' && Workload.WHITE_SPACE.indexOf(unit) >= 0;
        }
    }

    static class MergeReducer extends Reducer<Tuple, Tuple, Tuple, Tuple> {
        private final Tuple merged = new Tuple();
        private Partial partial = Partial.Kind.COUNT.create();

        @Override
        protected void setup(Context context) {
            partial = partialOf(context.getConfiguration()).create();
        }

        @Override
        protected void reduce(Tuple key, Iterable<Tuple> partials, Context context)
                throws IOException, InterruptedException {
            partial.clear();
            for (Tuple other : partials) {
                partial.merge(other.fields());
            }
            context.write(key, partial.writeTo(merged.clear()));
        }
    }
}
