package compare.mapreduce.local;

import compare.common.CompareException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Cuts Hadoop's nested exceptions down to what the author of a job needs. */
public final class Causes {
    private static final int LONGEST_MESSAGE = 600;
    private static final Pattern FRAMEWORK =
            Pattern.compile("(javax?|jdk|sun|compare|org\\.apache\\.hadoop(?!\\.examples))\\..*");

    private Causes() {}

    /** The innermost exception, and the line of the job's own code that it came from. */
    public static String describe(Throwable problem) {
        Throwable root = ExceptionUtils.getRootCause(problem);
        if (root instanceof CompareException) {
            return String.valueOf(root.getMessage());
        }
        return StringUtils.abbreviate(root.toString().strip(), LONGEST_MESSAGE)
                + Stream.of(root.getStackTrace())
                        .filter(frame ->
                                !FRAMEWORK.matcher(frame.getClassName()).matches())
                        .findFirst()
                        .map(frame -> "\nin " + frame.getClassName() + "." + frame.getMethodName() + ", "
                                + frame.getFileName() + " line " + frame.getLineNumber())
                        .orElse("");
    }

    static boolean inStreaming(Throwable problem) {
        return Stream.of(ExceptionUtils.getRootCause(problem).getStackTrace())
                .anyMatch(frame -> frame.getClassName().startsWith("org.apache.hadoop.streaming."));
    }
}
