package io.lurcher;

/** What a processor does with each item. It is called from several threads at once. */
@FunctionalInterface
public interface WorkHandler {
    /** Handles one item, which is finished when this returns. An exception is logged, and the item is tried again. */
    void handle(WorkItem item) throws Exception;
}
