package compare.input;

import static java.util.stream.Collectors.joining;

import java.util.Locale;

/** Users' data inside a message: quoted, short, and with nothing that a terminal would act on. */
public final class Excerpt {
    private static final int MAX_CHARACTERS = 80;

    private Excerpt() {}

    public static String of(String text) {
        String shown = text.codePoints()
                .limit(MAX_CHARACTERS)
                .mapToObj(Excerpt::visible)
                .collect(joining());
        return "'" + shown + (text.codePointCount(0, text.length()) > MAX_CHARACTERS ? "...'" : "'");
    }

    private static String visible(int point) {
        return switch (Character.getType(point)) {
            case Character.SURROGATE -> "?";
            case Character.CONTROL, Character.FORMAT ->
                point == '\t' ? "\\t" : point == '\n' ? "\\n" : String.format(Locale.ROOT, "\\u%04x", point);
            default -> Character.toString(point);
        };
    }
}
