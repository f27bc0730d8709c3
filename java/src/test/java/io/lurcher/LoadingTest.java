package io.lurcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Loading the native library: in many class loaders, and where it cannot be loaded. */
class LoadingTest {
    @TempDir
    private Path scratch;

    private static URL origin(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }

    /** Each attempt gives the one message, whichever sort of class loader makes it. */
    private void assertRefused(Jvm jvm, String... parts) throws Exception {
        String output = jvm.run(Programs.class, "connectInVain");
        List<String> lines =
                output.lines().filter(line -> line.startsWith("io.lurcher.")).toList();
        assertEquals(3, lines.size(), output);
        lines.forEach(line -> assertTrue(Stream.of(parts).allMatch(line::contains), line));
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "it reads /proc")
    @Timeout(value = 1, unit = TimeUnit.DAYS)
    void redeployingPilesUpNoThreadsLibrariesFilesOrClassLoaders() throws Exception {
        String jar = scratch.resolve("lurcher.jar").toString();
        String classes = Path.of(origin(Lurcher.class).toURI()).toString();
        ToolProvider tool = ToolProvider.findFirst("jar").orElseThrow();
        assertEquals(0, tool.run(System.out, System.err, "-c0f", jar, "-C", classes, "."));
        System.out.println(new Jvm(scratch).run(Programs.class, "redeploy", jar));
    }

    @Test
    void anUnsupportedPlatformIsNamedWithTheRemedy() throws Exception {
        assertRefused(new Jvm(scratch).with("-Dos.arch=vax"), "UnsupportedException", "-vax", "lurcher.library");
    }

    @Test
    void aTemporaryDirectoryThatIsMissingOrAFileIsNamedWithTheRemedy() throws Exception {
        Path missing = scratch.resolve("missing");
        Path file = Files.createFile(scratch.resolve("file"));
        assertRefused(new Jvm(scratch).with("-Djava.io.tmpdir=" + missing), "Storage", "" + missing, "lurcher.tmpdir");
        assertRefused(new Jvm(scratch).with("-Dlurcher.tmpdir=" + file), "Storage", "" + file, "Not a directory");
    }

    @Test
    void aTemporaryDirectoryWithNoRoomIsLeftEmpty() throws Exception {
        assertRefused(new Jvm(scratch).limited("-f 100"), "StorageException", "File too large", "lurcher.tmpdir");
    }

    @Test
    void aLibraryThatTheSystemRefusesIsNamedWithTheRemedies() throws Exception {
        Path library = scratch.resolve("first/io/lurcher/" + Library.find().resource());
        Files.createDirectories(library.getParent());
        Files.writeString(library, "not a library");
        Jvm jvm = new Jvm(scratch).with("-Xbootclasspath/a:" + scratch.resolve("first"));
        assertRefused(jvm, "UnsupportedException", "cannot load", "noexec", "C library");
    }

    @Test
    void aMissingLibraryIsNamed() throws Exception {
        String missing = scratch.resolve("missing.so").toString();
        assertRefused(new Jvm(scratch).with("-Dlurcher.library=" + missing), "UnsupportedException", missing);
    }

    @Test
    void theRemedyWorksWithoutARestart() throws Exception {
        Jvm jvm = new Jvm(scratch).with("-Dlurcher.tmpdir=" + scratch.resolve("missing"));
        assertEquals("", jvm.run(Programs.class, "mendAndConnect"));
    }

    static final class Programs {
        private Programs() {}

        static void connectInVain() throws Exception {
            Runnable here = new Application();
            for (Runnable application : List.of(here, here, start(loader(origin(Lurcher.class))))) {
                System.out.println(assertThrows(RuntimeException.class, application::run));
            }
        }

        static void mendAndConnect() {
            assertThrows(StorageException.class, () -> Lurcher.connect("embedded+temp:"));
            System.clearProperty("lurcher.tmpdir");
            Lurcher.connect("embedded+temp:").close();
        }

        static void redeploy(String jar) throws Exception {
            URL url = Path.of(jar).toUri().toURL();
            List<WeakReference<ClassLoader>> gone = new ArrayList<>();
            try (Logged logged = new Logged()) {
                // The first loader makes the engine, which must go on when that loader is closed.
                deploy(url, true);
                Runnable lasting = start(loader(url));
                lasting.run();
                long threads = settledThreads();
                long descriptors = count("/proc/self/fd");
                for (int n = 0; n < Support.repetitions(); n++) {
                    gone.add(deploy(url, n % 4 != 0));
                    lasting.run();
                }
                assertEquals(1, libraries());
                assertEquals(1, Support.threads("lurcher-replies"));
                Support.until(() -> {
                    System.gc();
                    return gone.stream().allMatch(loader -> loader.get() == null);
                });
                logged.await("client was never closed");
                Support.until(() -> count(System.getProperty("java.io.tmpdir")) == 1);
                Support.until(() -> settledThreads() <= threads && count("/proc/self/fd") <= descriptors + 2);
                lasting.run();
                System.out.println(gone.size() + " deployments: threads " + threads + " then " + settledThreads());
            }
        }

        private static WeakReference<ClassLoader> deploy(URL jar, boolean closes) throws Exception {
            try (URLClassLoader loader = loader(jar)) {
                Runnable application = start(loader);
                application.run();
                if (closes) {
                    ((AutoCloseable) application).close();
                }
                return new WeakReference<>(loader);
            }
        }

        private static URLClassLoader loader(URL lurcher) {
            URL[] path = {lurcher, origin(Application.class)};
            return new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
        }

        private static Runnable start(ClassLoader loader) throws Exception {
            return (Runnable) loader.loadClass(Application.class.getName())
                    .getConstructor()
                    .newInstance();
        }

        /** The process's threads, native ones included, less those that end when they are idle. */
        private static long settledThreads() {
            return count("/proc/self/task") - Support.threads("lurcher-callbacks") - Support.threads("lurcher-handler");
        }

        private static long libraries() throws IOException {
            return Files.readAllLines(Path.of("/proc/self/maps")).stream()
                    .filter(line -> line.contains("lurcher_java"))
                    .map(line -> line.substring(line.indexOf('/')))
                    .distinct()
                    .count();
        }

        private static long count(String directory) {
            return new File(directory).list().length;
        }
    }
}
