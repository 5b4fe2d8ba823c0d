package compare.mapreduce.lesson;

import compare.common.workload.Column;
import compare.common.workload.ColumnType;
import compare.common.workload.Strategy;
import compare.mapreduce.job.JobChain;
import compare.mapreduce.job.Program;
import compare.mapreduce.table.Fields;
import compare.mapreduce.table.Scan;
import compare.mapreduce.table.TableOutputFormat;
import compare.mapreduce.table.TableReader;
import compare.mapreduce.table.Tuple;
import compare.mapreduce.table.TupleKeys;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * One job gathers each page's links, and then each round is a job that reads and writes (page, (rank, links)). A
 * reducer needs a page's links to write them out again. Either they cross the shuffle with the shares of rank, or it
 * reads them from the file that the same partition wrote a round ago, which is in the same order as its keys.
 */
@SuppressWarnings("SameNameButDifferent") // Hadoop gives mappers and reducers each a Context.
public final class PageRankJob implements Program {
    private static final String LAST_ROUND = "compare.pagerank.last-round";
    private static final List<Column> RANK_AND_LINKS =
            List.of(new Column("rank", ColumnType.DOUBLE), new Column("links", ColumnType.TEXT));

    @Override
    public void run(JobChain chain) throws IOException {
        Job job = job(chain, "gather links", chain.left());
        job.setMapperClass(LinkMapper.class);
        job.setReducerClass(FirstRankReducer.class);

        boolean reshuffle = chain.strategy() == Strategy.RESHUFFLE;
        for (int round = 1; round <= chain.computation().parameter(); round++) {
            Scan pages = chain.runToTable(job, chain.keys(), RANK_AND_LINKS);
            job = job(chain, "round " + round, pages);
            pages.store(job.getConfiguration(), LAST_ROUND);
            job.setMapperClass(reshuffle ? ShareAndLinksMapper.class : ShareMapper.class);
            job.setReducerClass(reshuffle ? RankReducer.class : MergingRankReducer.class);
        }
        chain.runToResult(job);
    }

    private static Job job(JobChain chain, String name, Scan rows) throws IOException {
        Job job = chain.shuffling(name, chain.keys(), rows);
        job.setCombinerClass(MessageCombiner.class);
        TupleKeys.describeValues(job, 0, List.of(new Column("share", ColumnType.DOUBLE)));
        TupleKeys.describeItems(job, new Column("link", chain.valueType()));
        return job;
    }

    /** A page's row between two rounds. */
    record Page(double rank, Tuple links) {
        static Page of(Tuple row) {
            Fields fields = row.fields();
            return new Page(fields.next().real(), fields.next().tuple());
        }

        Tuple row() {
            return new Tuple().addReal(rank).addTuple(links);
        }
    }

    /** What crosses to a page: a share of rank, and links of its own. */
    record Message(double share, Tuple links) {
        static Message sum(Iterable<Tuple> messages) {
            double share = 0;
            Tuple links = new Tuple();
            for (Tuple packed : messages) {
                Fields fields = packed.fields();
                share += fields.next().real();
                links.addAll(fields.rest());
            }
            return new Message(share, links);
        }

        Tuple packed() {
            return new Tuple().addReal(share).addAll(links);
        }
    }

    private static Tuple ranked(double received, Tuple links) {
        return new Page(0.15 + 0.85 * received, links).row();
    }

    static final class LinkMapper extends Mapper<Tuple, Tuple, Tuple, Tuple> {
        @Override
        protected void map(Tuple page, Tuple target, Context context) throws IOException, InterruptedException {
            context.write(page, new Message(0, target).packed());
            // The target is a page too, even if it has no links.
            context.write(target, new Message(0, new Tuple()).packed());
        }
    }

    static final class FirstRankReducer extends Reducer<Tuple, Tuple, Tuple, Tuple> {
        @Override
        protected void reduce(Tuple page, Iterable<Tuple> messages, Context context)
                throws IOException, InterruptedException {
            context.write(page, new Page(1, Message.sum(messages).links()).row());
        }
    }

    static class ShareMapper extends Mapper<Tuple, Tuple, Tuple, Tuple> {
        @Override
        protected void map(Tuple page, Tuple row, Context context) throws IOException, InterruptedException {
            Page own = Page.of(row);
            List<Tuple> targets = own.links().split();
            Tuple share = new Message(own.rank() / targets.size(), new Tuple()).packed();
            for (Tuple target : targets) {
                context.write(target, share);
            }
        }
    }

    static final class ShareAndLinksMapper extends ShareMapper {
        @Override
        protected void map(Tuple page, Tuple row, Context context) throws IOException, InterruptedException {
            super.map(page, row, context);
            context.write(page, new Message(0, Page.of(row).links()).packed());
        }
    }

    static final class MessageCombiner extends Reducer<Tuple, Tuple, Tuple, Tuple> {
        @Override
        protected void reduce(Tuple page, Iterable<Tuple> messages, Context context)
                throws IOException, InterruptedException {
            context.write(page, Message.sum(messages).packed());
        }
    }

    static final class RankReducer extends Reducer<Tuple, Tuple, Tuple, Tuple> {
        @Override
        protected void reduce(Tuple page, Iterable<Tuple> messages, Context context)
                throws IOException, InterruptedException {
            Message all = Message.sum(messages);
            context.write(page, ranked(all.share(), all.links()));
        }
    }

    /** Walks the last round's pages and this round's shares side by side. */
    static final class MergingRankReducer extends Reducer<Tuple, Tuple, Tuple, Tuple> {
        @Override
        public void run(Context context) throws IOException, InterruptedException {
            Scan lastRound = Scan.load(context.getConfiguration(), LAST_ROUND);
            boolean moreShares = context.nextKey();
            for (Path file : TableOutputFormat.samePartition(context, lastRound)) {
                try (TableReader pages = new TableReader(context, file, lastRound)) {
                    while (pages.nextKeyValue()) {
                        Tuple page = pages.getCurrentKey();
                        double received = 0;
                        if (moreShares && context.getCurrentKey().equals(page)) {
                            received = Message.sum(context.getValues()).share();
                            moreShares = context.nextKey();
                        }
                        context.write(
                                page,
                                ranked(
                                        received,
                                        Page.of(pages.getCurrentValue()).links()));
                    }
                }
            }
        }
    }
}
