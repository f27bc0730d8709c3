// Turns a method's arguments into a call, and its outcome into a result or an error.

import { setImmediate } from "node:timers/promises";
import { readError, writeMessage } from "../generated/codecs.js";
import { InternalError } from "../generated/errors.js";
import { type Operation, PRODUCER_ENQUEUE } from "../generated/operations.js";
import type { Message } from "../generated/types.js";
import { checkRecord, explain, refuse } from "./checks.js";
import { native, type Outcome } from "./native.js";
import { completion, submit } from "./queue.js";
import { Reader } from "./reader.js";
import type { CallOptions, Data } from "./values.js";
import { Writer } from "./writer.js";

export type Encode = (writer: Writer) => void;

const ACCEPTED = Promise.resolve();
/** A loop of enqueues never has to wait, so it is made to let timers and I/O run this often. */
const ENQUEUES_PER_TURN = 4096;
let enqueues = 0;

/** Throws if a call with these options should not start. */
export function checkOptions(operation: Operation, options: object): void {
  try {
    checkRecord(options, "options", operation.options);
    const { timeout, signal } = options as CallOptions;
    if (timeout != null && !(typeof timeout === "number" && timeout >= 0)) {
      refuse("timeout", "0 or more milliseconds", timeout, typeof timeout === "number");
    }
    if (signal != null && typeof signal.addEventListener !== "function") refuse("signal", "an AbortSignal", signal);
    if (signal?.aborted) throw signal.reason;
  } catch (error) {
    throw explain(error, operation.name);
  }
}

/** Gives the outcome if it is there at once, and otherwise the call's id. */
export function start(handle: number, operation: Operation, encode?: Encode, timeout?: number): Outcome | number {
  const writer = Writer.borrow();
  try {
    encode?.(writer);
    return submit(handle, operation, writer, timeout);
  } catch (error) {
    throw explain(error, operation.name);
  } finally {
    writer.giveBack();
  }
}

export function finish({ failed, bytes }: Outcome): Reader {
  const reader = new Reader(bytes);
  if (failed) throw readError(reader);
  return reader;
}

export async function call(handle: number, operation: Operation, options: object, encode?: Encode): Promise<Reader> {
  checkOptions(operation, options);
  const { timeout, signal } = options as CallOptions;
  const started = start(handle, operation, encode, operation.ownTimeout ? undefined : timeout);
  const outcome = typeof started === "number" ? await completion(started, signal) : started;
  if (!outcome) throw signal?.reason;
  return finish(outcome);
}

/** For a method that never waits, or that is given no time to. */
export function callNow(handle: number, operation: Operation, options: object, encode?: Encode): Reader {
  checkOptions(operation, options);
  const started = start(handle, operation, encode, (options as CallOptions).timeout);
  if (typeof started === "number") throw new InternalError(`${operation.name} did not finish at once`);
  return finish(started);
}

/** `Producer.enqueue`. While there is room, it is one native call and makes no promise. */
export function tryEnqueue(producer: number, message: Message | Data, options: CallOptions | undefined): Promise<void> {
  const writer = Writer.borrow();
  try {
    if (options !== undefined) checkOptions(PRODUCER_ENQUEUE, options);
    writeMessage(writer, message, "message");
    const accepted = native.enqueue(producer, writer.buffer, writer.length);
    if (accepted === false) return waitForRoom(producer, message, options);
    if (accepted !== true) throw readError(new Reader(accepted));
    enqueues = (enqueues + 1) % ENQUEUES_PER_TURN;
    return enqueues === 0 ? setImmediate() : ACCEPTED;
  } catch (error) {
    // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- a signal's reason can be anything
    return Promise.reject(explain(error, PRODUCER_ENQUEUE.name));
  } finally {
    writer.giveBack();
  }
}

async function waitForRoom(producer: number, message: Message | Data, options: CallOptions = {}): Promise<void> {
  await call(producer, PRODUCER_ENQUEUE, options, (writer) => {
    writeMessage(writer, message, "message");
  });
}
