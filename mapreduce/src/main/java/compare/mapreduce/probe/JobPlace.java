package compare.mapreduce.probe;

import java.util.List;

/**
 * Where a job stands in its run.
 *
 * @param firstStage the id of its map phase; its reduce phase has the next
 * @param after the stages whose output it reads
 * @param reads what its map tasks read
 */
public record JobPlace(String name, int firstStage, List<Integer> after, Reads reads) {
    public enum Reads {
        SOURCE,
        EARLIER_OUTPUT,
        BOTH
    }
}
