package io.lurcher;

import java.util.List;

/** What a processor does with several items at a time. It is called from several threads at once. */
@FunctionalInterface
public interface BatchHandler {
    /**
     * Handles at least one item. They are finished when this returns. An exception is logged, and every item that was
     * given no other ending is tried again.
     */
    void handle(List<WorkItem> items) throws Exception;
}
