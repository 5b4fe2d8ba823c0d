package compare.common.worker;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** How values pass between the tool and the JVMs that it starts. */
public final class Wire {
    // Users' jobs can write where these values are read from, so only plain data may come back.
    private static final ObjectInputFilter PLAIN_DATA = ObjectInputFilter.Config.createFilter(
            "maxdepth=30;maxarray=20000000;compare.common.**;java.lang.*;java.util.*;!*");

    private Wire() {}

    public static void write(OutputStream stream, Object value) throws IOException {
        ObjectOutputStream objects = new ObjectOutputStream(stream);
        objects.writeObject(value);
        objects.flush();
    }

    public static <T> T read(InputStream stream, Class<T> type) throws IOException {
        ObjectInputStream objects = new ObjectInputStream(stream);
        objects.setObjectInputFilter(PLAIN_DATA);
        try {
            return type.cast(objects.readObject());
        } catch (ClassNotFoundException | ClassCastException e) {
            throw new IOException("expected a " + type.getSimpleName(), e);
        }
    }

    public static void save(Path file, Object value) throws IOException {
        try (OutputStream stream = new BufferedOutputStream(Files.newOutputStream(file))) {
            write(stream, value);
        }
    }

    public static <T> T load(Path file, Class<T> type) throws IOException {
        try (InputStream stream = new BufferedInputStream(Files.newInputStream(file))) {
            return read(stream, type);
        }
    }
}
