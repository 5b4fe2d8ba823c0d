package compare.mapreduce.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Gathers fields, and gives each once and in order. Values reach a reducer in long sorted runs, which a merge sort passes
 * over at little cost, where a tree would search for each.
 */
public final class FieldSet {
    private static final int FIRST_TIDYING = 1024;

    private final List<byte[]> fields = new ArrayList<>();
    private final FieldOrder order;
    private int tidyAt = FIRST_TIDYING;

    public FieldSet(FieldOrder order) {
        this.order = order;
    }

    public void addAll(Tuple list) {
        int from = 0;
        for (Fields field = list.fields(); field.hasNext(); from = field.end()) {
            field.next();
            fields.add(Arrays.copyOfRange(field.array(), from, field.end()));
            if (fields.size() == tidyAt) {
                tidy();
            }
        }
    }

    public Tuple sorted() {
        tidy();
        Tuple all = new Tuple();
        fields.forEach(field -> all.append(field, 0, field.length));
        return all;
    }

    /** Comes whenever the list has doubled, so that repeats never take more than half of it. */
    private void tidy() {
        Fields one = new Fields();
        Fields other = new Fields();
        fields.sort((left, right) -> order.compareFields(
                one.reset(left, 0, left.length).next(),
                other.reset(right, 0, right.length).next()));
        int kept = 0;
        for (int at = 0; at < fields.size(); at++) {
            if (kept == 0 || !Arrays.equals(fields.get(kept - 1), fields.get(at))) {
                fields.set(kept++, fields.get(at));
            }
        }
        fields.subList(kept, fields.size()).clear();
        tidyAt = Math.max(FIRST_TIDYING, 2 * kept);
    }
}
