// What clients, producers, consumers and processors have in common.

import { port } from "./queue.js";

const finaliser = new FinalizationRegistry<number>((handle) => {
  port().release(handle);
});

/** Something to close, by hand or with `await using`. If it is collected while open, it is closed with a warning. */
export abstract class Resource implements AsyncDisposable {
  /** @internal */
  protected constructor(handle: number) {
    finaliser.register(this, handle);
  }

  abstract close(): Promise<void>;

  /** Closes it at the end of an `await using` scope. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
