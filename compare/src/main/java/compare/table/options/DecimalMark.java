package compare.table.options;

import compare.common.Labelled;

/** The mark before a number's fraction. The other one may group thousands. */
public enum DecimalMark implements Labelled {
    POINT('.', ','),
    COMMA(',', '.');

    private final char symbol;
    private final char grouping;

    DecimalMark(char symbol, char grouping) {
        this.symbol = symbol;
        this.grouping = grouping;
    }

    public char symbol() {
        return symbol;
    }

    public char grouping() {
        return grouping;
    }
}
