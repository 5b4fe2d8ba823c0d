package compare.mapreduce.stress;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.util.Progress;
import org.jspecify.annotations.Nullable;

/** Sorted records in which those that the sort leaves tied have changed places, a bounded batch at a time. */
final class ReorderedValues implements RawKeyValueIterator {
    private static final int BATCH_BYTES = 16 << 20;
    private static final int RECORD_BYTES = 96;

    private final RawKeyValueIterator sorted;
    private final RawComparator<?> order;
    private final SplittableRandom random;
    private final Counter reorderedKeys;
    private final List<Pair> batch = new ArrayList<>();
    private final DataInputBuffer key = new DataInputBuffer();
    private final DataInputBuffer value = new DataInputBuffer();
    private @Nullable Pair ahead;
    private boolean keyCounted;

    ReorderedValues(RawKeyValueIterator sorted, RawComparator<?> order, SplittableRandom random, Counter reorderedKeys)
            throws IOException {
        this.sorted = sorted;
        this.order = order;
        this.random = random;
        this.reorderedKeys = reorderedKeys;
        ahead = read(sorted);
    }

    @Override
    public boolean next() throws IOException {
        if (batch.isEmpty() && ahead != null) {
            fill(ahead);
        }
        if (batch.isEmpty()) {
            return false;
        }
        Pair pair = batch.remove(batch.size() - 1);
        key.reset(pair.key, pair.key.length);
        value.reset(pair.value, pair.value.length);
        return true;
    }

    private void fill(Pair first) throws IOException {
        long bytes = 0;
        boolean varied = false;
        boolean tied = true;
        for (Pair pair = first; pair != null && tied && bytes < BATCH_BYTES; pair = ahead) {
            batch.add(pair);
            bytes += RECORD_BYTES + pair.key.length + pair.value.length;
            varied |= !Arrays.equals(pair.value, first.value) || !Arrays.equals(pair.key, first.key);
            ahead = read(sorted);
            tied = ahead != null && order.compare(first.key, 0, first.key.length, ahead.key, 0, ahead.key.length) == 0;
        }
        if (varied && !keyCounted) {
            reorderedKeys.increment(1);
        }
        keyCounted = tied && (keyCounted || varied);
        // Sattolo's shuffle leaves no record where it was, so the first value and the last both change.
        for (int last = batch.size() - 1; last > 0; last--) {
            Collections.swap(batch, last, random.nextInt(last));
        }
        Collections.reverse(batch);
    }

    private static @Nullable Pair read(RawKeyValueIterator records) throws IOException {
        return records.next() ? new Pair(records.getKey(), records.getValue()) : null;
    }

    @Override
    public DataInputBuffer getKey() {
        return key;
    }

    @Override
    public DataInputBuffer getValue() {
        return value;
    }

    @Override
    public Progress getProgress() {
        return sorted.getProgress();
    }

    @Override
    public void close() throws IOException {
        sorted.close();
    }

    private static final class Pair {
        final byte[] key;
        final byte[] value;

        Pair(DataInputBuffer key, DataInputBuffer value) {
            this.key = Arrays.copyOfRange(key.getData(), key.getPosition(), key.getLength());
            this.value = Arrays.copyOfRange(value.getData(), value.getPosition(), value.getLength());
        }
    }
}
