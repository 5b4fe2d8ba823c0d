package compare.text;

import java.util.Locale;

/** Numbers as every report and message spells them, whatever the locale. */
public final class Figures {
    private Figures() {}

    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** "1 row", "10,000 rows". */
    public static String count(long value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : "s");
    }
}
