// The consumer's ways to read. A run of messages crosses at once, and each is consumed only as it is handed out.

import { setImmediate } from "node:timers/promises";
import { readReceivedMessage } from "../generated/codecs.js";
import { ConflictError } from "../generated/errors.js";
import { PEEK } from "../generated/operations.js";
import type { ReceivedMessage } from "../generated/types.js";
import { call, checkOptions } from "./calls.js";
import { iterate } from "./iterating.js";
import { native } from "./native.js";
import type { Reader } from "./reader.js";
import { Resource } from "./resource.js";
import type { CallOptions } from "./values.js";

interface Run {
  ticket: number;
  left: number;
  reader: Reader;
}

/** The reading methods of a consumer. */
export abstract class MessageSource extends Resource implements AsyncIterable<ReceivedMessage> {
  readonly #handle: number;
  #run: Run | undefined;
  #waiting = false;

  /** @internal */
  protected constructor(handle: number) {
    super(handle);
    this.#handle = handle;
  }

  /** Waits for the next message, by default for ever. Gives `undefined` at the end that `stopAtEnd` asked for. */
  async next(options: CallOptions = {}): Promise<ReceivedMessage | undefined> {
    checkOptions(PEEK, options);
    return this.#takeOne() ?? (await this.#wait(options, () => this.#takeOne()));
  }

  /** Waits for the next messages: at least one, all from one partition. Otherwise like `next`. */
  async nextBatch(options: CallOptions = {}): Promise<ReceivedMessage[] | undefined> {
    checkOptions(PEEK, options);
    return this.#wait(options, () => this.#takeAll());
  }

  /** Iterates over messages. `timeout` limits each wait. Leaving the loop early leaves the consumer open. */
  messages(options: CallOptions = {}): AsyncIterableIterator<ReceivedMessage> {
    return iterate(
      () => this.next(options),
      () => (options.signal?.aborted ? undefined : this.#takeOne()),
    );
  }

  /** Iterates over batches, as `messages` does over messages. A batch is handled as a whole. */
  batches(options: CallOptions = {}): AsyncIterableIterator<ReceivedMessage[]> {
    return iterate(() => this.nextBatch(options));
  }

  /** Iterates over messages, with no time limit. */
  [Symbol.asyncIterator](): AsyncIterableIterator<ReceivedMessage> {
    return this.messages();
  }

  #takeOne(): ReceivedMessage | undefined {
    const run = this.#run;
    if (!run || !native.take(this.#handle, run.ticket, 1)) return (this.#run = undefined);
    if (--run.left === 0) this.#run = undefined;
    return readReceivedMessage(run.reader);
  }

  #takeAll(): ReceivedMessage[] | undefined {
    const run = this.#run;
    this.#run = undefined;
    if (!run || !native.take(this.#handle, run.ticket, run.left)) return undefined;
    const batch = new Array<ReceivedMessage>(run.left);
    for (let index = 0; index < run.left; index++) batch[index] = readReceivedMessage(run.reader);
    return batch;
  }

  /** Looks ahead until `take` succeeds. It fails on a run that a seek, a rebalance or a close made stale. */
  async #wait<T>({ timeout, signal }: CallOptions, take: () => T | undefined): Promise<T | undefined> {
    if (this.#waiting) throw new ConflictError("cannot read: another read of this consumer is still waiting");
    this.#waiting = true;
    this.#run = undefined;
    const deadline = performance.now() + (timeout ?? Infinity);
    try {
      for (let left = timeout; ; left &&= Math.max(0, deadline - performance.now())) {
        const reader = await call(this.#handle, PEEK, { timeout: left, signal });
        if (!reader.bool()) return undefined;
        // A backlog is always ready, and would otherwise keep timers and I/O from running.
        await setImmediate();
        if (signal?.aborted) throw signal.reason;
        this.#run = { ticket: reader.varint(), left: reader.varint(), reader };
        const taken = take();
        if (taken) return taken;
      }
    } finally {
      this.#waiting = false;
    }
  }
}
