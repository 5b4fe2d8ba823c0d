package compare.mapreduce.job;

import compare.mapreduce.table.Tuple;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** In-mapper combining: a partial for each key, written out whenever the map is full and at the end of the task. */
final class HeldPartials {
    // Fixed, so that the records which cross do not depend on the machine.
    private static final long CAPACITY_BYTES = 32 << 20;
    private static final int ENTRY_BYTES = 160;

    private final Map<Tuple, Partial> partials = new HashMap<>();
    private final Partial.Kind kind;
    private final TaskInputOutputContext<?, ?, Tuple, Tuple> output;
    private long bytes;

    HeldPartials(Partial.Kind kind, TaskInputOutputContext<?, ?, Tuple, Tuple> output) {
        this.kind = kind;
        this.output = output;
    }

    void merge(Tuple key, Tuple other) throws IOException, InterruptedException {
        Partial partial = partials.get(key);
        if (partial == null) {
            if (bytes > CAPACITY_BYTES) {
                flush();
            }
            partial = kind.create();
            partials.put(new Tuple().addAll(key), partial);
            bytes += ENTRY_BYTES + key.sizeInBytes();
        }
        partial.merge(other.fields());
    }

    void flush() throws IOException, InterruptedException {
        Tuple written = new Tuple();
        for (Map.Entry<Tuple, Partial> entry : partials.entrySet()) {
            output.write(entry.getKey(), entry.getValue().writeTo(written.clear()));
        }
        partials.clear();
        bytes = 0;
    }
}
