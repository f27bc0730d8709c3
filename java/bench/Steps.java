import java.util.stream.LongStream;

/** How long each step of one task took. */
final class Steps {
    private final LongStream.Builder nanos = LongStream.builder();
    private long last = System.nanoTime();

    /** Ends a step, and begins the next. */
    void mark() {
        long now = System.nanoTime();
        nanos.add(now - last);
        last = now;
    }

    LongStream nanos() {
        return nanos.build();
    }
}
