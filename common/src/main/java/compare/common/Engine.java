package compare.common;

public enum Engine implements Labelled {
    MAPREDUCE("MapReduce"),
    SPARK("Spark");

    private final String title;

    Engine(String title) {
        this.title = title;
    }

    /** The name as a sentence spells it. */
    public String title() {
        return title;
    }
}
