package compare.common;

/** A problem that the user can act on. The message says what, where and what to do; it is printed without a trace. */
public class CompareException extends RuntimeException {
    public CompareException(String message) {
        super(message);
    }

    public CompareException(String message, Throwable cause) {
        super(message, cause);
    }
}
