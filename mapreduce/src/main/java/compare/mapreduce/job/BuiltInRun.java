package compare.mapreduce.job;

import compare.common.CompareException;
import compare.common.Engine;
import compare.common.metrics.Shuffle.Cargo;
import compare.common.metrics.Shuffle.KeyedBy;
import compare.common.metrics.Shuffle.Side;
import compare.common.worker.Outcome;
import compare.common.worker.RunRequest;
import compare.common.workload.Column;
import compare.common.workload.ColumnType;
import compare.common.workload.Computation;
import compare.common.workload.StagedTable;
import compare.common.workload.Strategy;
import compare.common.workload.Workload;
import compare.mapreduce.job.AggregateJob.CountMapper;
import compare.mapreduce.job.AggregateJob.MeanMapper;
import compare.mapreduce.job.AggregateJob.PartialMapper;
import compare.mapreduce.job.AggregateJob.WordMapper;
import compare.mapreduce.job.JoinShape.Kept;
import compare.mapreduce.table.Scan;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/** The jobs of each workload under each strategy, wherever the configuration makes them run. */
public final class BuiltInRun {
    private static final Column SALT = new Column(StagedTable.SALT, ColumnType.INT);
    private static final Cargo PARTIALS = new Cargo(Side.LEFT, KeyedBy.KEY, false);

    private final JobChain chain;
    private final Computation computation;
    private final Strategy strategy;
    private final Scan left;
    private final List<Column> keys;

    /** The folder {@code intermediate} takes what one job writes for the next, and is the caller's to remove. */
    public BuiltInRun(Configuration configuration, RunRequest request, Path intermediate) {
        chain = new JobChain(configuration, request, intermediate);
        computation = request.computation();
        strategy = request.strategy();
        left = Scan.of(computation.left());
        keys = computation.workload() == Workload.WORDCOUNT ? resultColumns(0, 1) : left.keys();
    }

    /** Runs the jobs up to the first that fails, and completes what {@code probe} then reports of them. */
    public Outcome run(Supplier<Outcome> probe) throws IOException {
        if (!computation.workload().strategies().contains(strategy)
                || strategy.on(Engine.MAPREDUCE).isEmpty()) {
            throw new CompareException("MapReduce has no strategy " + strategy.label() + " for "
                    + computation.workload().label() + ".");
        }
        try {
            runJobs();
        } catch (JobChain.JobFailed e) {
            return probe.get();
        }
        Outcome probed = probe.get();
        return probed instanceof Outcome.Succeeded succeeded
                ? new Outcome.Succeeded(chain.explain(succeeded.measurement()))
                : probed;
    }

    private void runJobs() throws IOException {
        switch (computation.workload()) {
            case SKEWCOUNT, COUNT -> aggregate("count", left.withoutValues(), CountMapper.class, Partial.Kind.COUNT);
            case WORDCOUNT -> aggregate("count words", left, WordMapper.class, Partial.Kind.COUNT);
            case AVERAGE -> aggregate("average", left, MeanMapper.class, mean());
            case DISTINCT -> distinct();
            case JOIN -> join();
            case VISITS -> visits();
            case FILTER -> filter();
            case REUSE -> reuse();
        }
    }

    private void aggregate(String name, Scan rows, Class<? extends PartialMapper> mapper, Partial.Kind partial)
            throws IOException {
        Job job = chain.shuffling(name, cargo(Side.LEFT), keys, salted() ? rows.withKey(SALT) : rows);
        AggregateJob.configure(job, mapper, partial, strategy);
        finishAggregate(job, partial);
    }

    private void distinct() throws IOException {
        Job job = chain.shuffling("count distinct", cargo(Side.LEFT), keys, left);
        DistinctJob.configure(job, keys.size(), strategy);
        finishAggregate(job, Partial.Kind.COUNT);
    }

    private void finishAggregate(Job job, Partial.Kind partial) throws IOException {
        if (!salted()) {
            chain.runToResult(job);
            return;
        }
        List<Column> figures =
                resultColumns(keys.size(), computation.resultColumns().size());
        Scan perSalt = chain.runToTable(
                job, Stream.concat(keys.stream(), Stream.of(SALT)).toList(), figures);
        Job merge = chain.shuffling("merge salts", PARTIALS, keys, new Scan(perSalt.files(), keys, figures, false));
        AggregateJob.configure(merge, PartialMapper.class, partial, Strategy.NO_COMBINE);
        chain.runToResult(merge);
    }

    private void join() throws IOException {
        Scan right = Scan.of(computation.requireRight());
        Kept kept = Kept.by(computation.joinType());
        if (strategy == Strategy.BROADCAST_JOIN) {
            broadcastJoin(right, kept);
        } else if (salted()) {
            saltedJoin(right, kept);
        } else {
            shuffleJoin("join", cargo(Side.BOTH), left, shape(kept));
        }
    }

    private void broadcastJoin(Scan right, Kept kept) throws IOException {
        if (kept.loneRight()) {
            throw new CompareException("A full join cannot be broadcast. Use --strategy shuffle-join.");
        }
        Job job = chain.mapOnly("join", left);
        BroadcastJoinJob.configure(job, shape(kept), right);
        chain.runToResult(job);
        chain.noteBroadcastJoin(job);
    }

    /** A right row without a partner under one salt may have one under another, so those take a job of their own. */
    private void saltedJoin(Scan right, Kept kept) throws IOException {
        Job job = chain.shuffling("join", cargo(Side.BOTH), keys, left.withKey(SALT), right);
        ShuffleJoinJob.configure(job, shape(kept.loneRight() ? Kept.PAIRS_AND_LONE_LEFT : kept), true);
        chain.runToResult(job);
        chain.noteShuffleJoin();
        chain.noteSaltCopies(job);
        if (kept.loneRight()) {
            shuffleJoin(
                    "add unmatched right rows",
                    new Cargo(Side.BOTH, KeyedBy.KEY, false),
                    left.withoutValues(),
                    shape(Kept.LONE_RIGHT));
        }
    }

    private void shuffleJoin(String name, Cargo cargo, Scan rows, JoinShape shape) throws IOException {
        Job job = chain.shuffling(name, cargo, keys, rows, Scan.of(computation.requireRight()));
        ShuffleJoinJob.configure(job, shape, false);
        chain.runToResult(job);
        chain.noteShuffleJoin();
    }

    private void visits() throws IOException {
        Job job = chain.shuffling("average", PARTIALS, keys, left);
        AggregateJob.configure(job, MeanMapper.class, mean(), strategy);
        Scan means = chain.runToTable(job, keys, resultColumns(keys.size(), keys.size() + 2));
        shuffleJoin(
                "join",
                new Cargo(Side.BOTH, KeyedBy.KEY, false),
                means,
                new JoinShape(Kept.PAIRS, keys.size(), means.values().size(), rightFields(), false));
    }

    private void filter() throws IOException {
        Job job = chain.mapOnly("filter", left);
        job.setMapperClass(EvenRows.EvenKeyMapper.class);
        chain.runToResult(job);
    }

    private void reuse() throws IOException {
        if (strategy == Strategy.RECOMPUTE) {
            measure("count", left, EvenRows.EvenValueCountMapper.class);
            measure("sum", left, EvenRows.EvenValueMapper.class);
            return;
        }
        Job job = chain.mapOnly("derive", left);
        job.setMapperClass(EvenRows.EvenValueMapper.class);
        Scan derived = chain.runToTable(job, keys, left.values());
        chain.noteCacheStep(job, "written to files");
        measure("count", derived.withoutValues(), CountMapper.class);
        measure("sum", derived, PartialMapper.class);
    }

    private void measure(String measure, Scan rows, Class<? extends PartialMapper> mapper) throws IOException {
        Job job = chain.shuffling(measure, PARTIALS, keys, rows);
        AggregateJob.configure(job, mapper, Partial.Kind.COUNT, Strategy.COMBINE);
        EvenRows.label(job, measure);
        chain.runToResult(job);
        chain.noteCacheStep(job, rows.source() ? "computed from the source" : "read from files");
    }

    private boolean salted() {
        return strategy == Strategy.SALTED;
    }

    private Cargo cargo(Side side) {
        boolean combined = strategy == Strategy.COMBINE || strategy == Strategy.IN_MAPPER;
        return new Cargo(side, salted() ? KeyedBy.KEY_AND_SALT : KeyedBy.KEY, !combined);
    }

    private Partial.Kind mean() {
        return Partial.Kind.meanOf(left.values().get(0).type());
    }

    private JoinShape shape(Kept kept) {
        return new JoinShape(kept, keys.size(), left.values().size(), rightFields(), true);
    }

    private int rightFields() {
        return computation.requireRight().values().size();
    }

    private List<Column> resultColumns(int from, int to) {
        return computation.resultColumns().subList(from, to);
    }
}
