package compare.spark.command;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a file of Spark SQL at the semicolons that stand outside quotes and comments. */
final class SqlScript {
    private static final Pattern TOKEN = Pattern.compile("""
            (?<comment> --[^\\n]*+ | /\\*.*?\\*/ | \\s++ )
            | \\b[rR]'[^']*+' | \\b[rR]"[^"]*+"
            | '(?:[^'\\\\]++|\\\\.)*+' | "(?:[^"\\\\]++|\\\\.)*+" | `[^`]*+`
            | .
            """, Pattern.COMMENTS | Pattern.DOTALL);

    private SqlScript() {}

    static List<String> statements(String file) {
        String script = file.replaceFirst("^\uFEFF", "") + "\n;";
        List<String> statements = new ArrayList<>();
        int start = 0;
        boolean empty = true;
        for (Matcher token = TOKEN.matcher(script); token.find(); ) {
            if (token.group().equals(";")) {
                if (!empty) {
                    statements.add(script.substring(start, token.start()).stripTrailing());
                }
                start = token.end();
                empty = true;
            } else if (token.group("comment") == null) {
                empty = false;
            }
        }
        return statements;
    }
}
