package io.lurcher;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * Gives all the class loaders that have the same build of the jar one {@link Engine}.
 *
 * <p>A native library belongs to one loader, and this one cannot be unloaded safely. So the engine gets a loader of its
 * own, which lasts. An application's loader then has no thread or hook that would keep it, and can be collected.
 */
final class EngineLoader extends ClassLoader {
    private static final List<Class<?>> CLASSES = List.of(Engine.class, Native.class, Logs.class, Cursor.class);

    /** A literal is the same object in every class loader, so they can all lock it. */
    private static final String LOCK = "io.lurcher.Engine is starting";

    /** Read beforehand, because the jar may be closed or gone when a class is first needed. */
    private final Map<String, byte[]> classes;

    private EngineLoader(String name, Map<String, byte[]> classes) {
        super(name, getPlatformClassLoader());
        this.classes = classes;
    }

    /** The class of a running engine for this library. */
    static Class<?> engine(Library library) {
        if (Engine.class.getClassLoader() == getSystemClassLoader()) {
            return started(Engine.class, library);
        }
        try {
            Map<String, byte[]> classes = new HashMap<>();
            CRC32 checksum = new CRC32();
            for (Class<?> type : CLASSES) {
                classes.put(type.getName(), read(type));
                checksum.update(classes.get(type.getName()));
            }
            try (InputStream in = new CheckedInputStream(library.open(), checksum)) {
                long size = in.transferTo(OutputStream.nullOutputStream());
                String name = "lurcher-" + Operations.MODEL_HASH + "-" + size + "-" + checksum.getValue();
                return shared(name, classes, library);
            }
        } catch (IOException | ClassNotFoundException e) {
            throw library.unreadable(e);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** An engine is found by its threads, since the JVM has no other place where loaders can leave an object. */
    private static Class<?> shared(String name, Map<String, byte[]> classes, Library library)
            throws ClassNotFoundException {
        synchronized (LOCK) {
            for (Thread thread : Thread.getAllStackTraces().keySet()) {
                ClassLoader loader = thread.getContextClassLoader();
                if (loader != null && name.equals(loader.getName())) {
                    return loader.loadClass(Engine.class.getName());
                }
            }
            return started(new EngineLoader(name, classes).loadClass(Engine.class.getName()), library);
        }
    }

    private static Class<?> started(Class<?> engine, Library library) {
        library.loadInto(engine);
        CallQueue.invoke(engine, "start");
        return engine;
    }

    private static byte[] read(Class<?> type) throws IOException {
        String file = type.getSimpleName() + ".class";
        try (InputStream in = type.getResourceAsStream(file)) {
            if (in == null) {
                throw new IOException("its class loader does not give " + file + " as a resource");
            }
            return in.readAllBytes();
        }
    }
}
