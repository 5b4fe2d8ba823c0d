package compare.mapreduce.probe;

/** What the probe counts in each task, beside Hadoop's own counters. */
public enum ProbeCounter {
    SPILL_FILES,
    COMBINER_PASSES,
    /** The records that a reducer's merge delivered, whether or not the reducer looked at them. */
    MERGED_RECORDS,
    REORDERED_KEYS
}
