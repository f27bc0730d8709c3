package io.lurcher;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Takes what the host's logger gets, in place of the console, until it is closed. */
final class Logged extends Handler implements AutoCloseable {
    final List<String> messages = new CopyOnWriteArrayList<>();

    private final Logger logger = Logger.getLogger("io.lurcher");
    private final Consumer<String> then;

    Logged() {
        this(message -> {});
    }

    /** Does one more thing with each message, on the thread that logs it. */
    Logged(Consumer<String> then) {
        this.then = then;
        logger.setLevel(Level.ALL);
        logger.setUseParentHandlers(false);
        logger.addHandler(this);
    }

    String await(String part) throws InterruptedException {
        Support.until(() -> messages.stream().anyMatch(it -> it.contains(part)));
        return messages.stream().filter(it -> it.contains(part)).findFirst().orElseThrow();
    }

    @Override
    public void publish(LogRecord entry) {
        messages.add(entry.getLevel() + " " + entry.getMessage());
        then.accept(entry.getMessage());
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        logger.removeHandler(this);
        logger.setUseParentHandlers(true);
        logger.setLevel(null);
    }
}
