package compare.common.worker;

import java.util.List;

public interface MapReduceService extends EngineService {
    /**
     * Writes the records of SequenceFiles, in order, as JSON Lines with the fields {@code key} and {@code value}. Numbers
     * stay numbers, and a NullWritable's field is left out.
     */
    void exportSequenceFiles(List<String> files, String target);
}
