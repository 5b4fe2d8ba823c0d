package compare.mapreduce.probe;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jspecify.annotations.Nullable;

/** A field that Hadoop keeps to itself. The build pins Hadoop's version, and the tests pass through each such field. */
public final class HiddenField {
    private final Field field;

    public HiddenField(Class<?> owner, String name) {
        field = requireNonNull(FieldUtils.getField(owner, name, true), name);
    }

    /** The owner is null for a static field. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public <T> T get(@Nullable Object owner) {
        try {
            return (T) field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    public void set(@Nullable Object owner, Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
