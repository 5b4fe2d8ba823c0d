package compare.table.options;

import compare.common.CompareException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about how to read outputs. Whatever is null is worked out from the files.
 *
 * @param separator as it was typed, so {@code \t} and {@code \001} may be spelled out
 * @param pattern matches a whole line, and each group is a column
 * @param pool whether all of an output's files are one table
 * @param jars the classes of Writables
 */
public record OutputOptions(
        @Nullable String separator,
        @Nullable String pattern,
        @Nullable Quoting quoting,
        @Nullable Charset encoding,
        boolean pool,
        List<Path> jars) {
    public static final OutputOptions DEFAULT = new OutputOptions(null, null, null, null, false, List.of());

    public OutputOptions {
        if ("".equals(separator)) {
            throw new CompareException("A separator cannot be empty.");
        }
        try {
            if (pattern != null && Pattern.compile(pattern).matcher("").groupCount() == 0) {
                throw new CompareException("--pattern needs a group for each column, as in '(\\S+) = (\\d+)'.");
            }
        } catch (PatternSyntaxException e) {
            throw new CompareException("--pattern is not a regular expression: " + e.getDescription() + ".", e);
        }
    }
}
