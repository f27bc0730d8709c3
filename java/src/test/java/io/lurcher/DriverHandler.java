package io.lurcher;

import java.time.Duration;
import java.time.Instant;
import java.util.stream.Collectors;

/** The handler of the driver's processors. bindings/vectors/README.md describes its words. */
final class DriverHandler {
    private DriverHandler() {}

    static void obey(WorkItem item) {
        for (String word : item.timer()
                .map(KeyTimer::name)
                .orElseGet(item::payloadAsString)
                .split(" ")) {
            String[] parts = word.split(":", 2);
            obey(item, parts[0], parts.length > 1 ? parts[1] : "");
        }
    }

    private static void obey(WorkItem item, String word, String argument) {
        String state = item.stateAsString().orElse("");
        switch (word) {
            case "add" -> item.put(state + argument);
            case "delete" -> item.delete();
            case "now" -> item.setTimer(argument, Instant.now());
            case "later" -> item.setTimer(argument, Instant.now().plus(Duration.ofHours(1)));
            case "cancel" -> item.cancelTimer(argument);
            case "show" -> {
                String timers = item.timers().stream().map(KeyTimer::name).collect(Collectors.joining(","));
                Message.Builder output = Message.builder(state + "|" + timers + "|" + item.attempt());
                item.key().ifPresent(output::key);
                item.emit("s", "out", output.build());
            }
            case "throw" -> {
                if (item.attempt() == 1) {
                    throw new IllegalStateException(argument);
                }
            }
            case "retry" -> {
                if (item.attempt() == 1) {
                    item.retry(Duration.ofMillis(1));
                }
            }
            case "reject" -> item.reject(argument);
            case "fail" -> item.fail(argument);
            case "stop" -> item.stop();
            default -> {}
        }
    }
}
