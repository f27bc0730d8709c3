package io.lurcher;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** A {@code lurcher serve} process on loopback, which can be frozen. */
final class Server implements AutoCloseable {
    final String url;

    private final Path directory;
    private final String address;
    private Process process;

    Server(Path directory) throws IOException {
        this.directory = directory;
        address = start("127.0.0.1:0");
        url = "iggy://root:hunter2@" + address;
    }

    /** Kills it, and starts it again at the same address. */
    void restart() throws IOException {
        close();
        start(address);
    }

    private String start(String listen) throws IOException {
        String binary = System.getenv("LURCHER_BIN");
        assertTrue(binary != null, "set LURCHER_BIN to the lurcher binary, or run make test-java");
        ProcessBuilder builder = new ProcessBuilder(binary, "serve", "--dir", directory.toString(), "--listen", listen);
        builder.environment().putAll(Map.of("IGGY_ROOT_USERNAME", "root", "IGGY_ROOT_PASSWORD", "hunter2"));
        process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        return process.inputReader().readLine().substring("listening on ".length());
    }

    void freeze() throws IOException, InterruptedException {
        freeze(process.pid());
    }

    static void freeze(long pid) throws IOException, InterruptedException {
        // The signal takes effect a moment after kill returns.
        shell("kill -STOP " + pid + " && until ps -o stat= -p " + pid + " | grep -q T; do sleep 0.01; done");
    }

    void thaw() throws IOException, InterruptedException {
        shell("kill -CONT " + process.pid());
    }

    long pid() {
        return process.pid();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private static void shell(String command) throws IOException, InterruptedException {
        if (new ProcessBuilder("sh", "-c", command).start().waitFor() != 0) {
            throw new IOException("failed: " + command);
        }
    }
}
