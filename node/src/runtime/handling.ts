// Knows when a call comes from a handler. A processor waits for its handlers, so one must not wait for its processor.

import { AsyncLocalStorage } from "node:async_hooks";
import { ConflictError } from "../generated/errors.js";
import type { Operation } from "../generated/operations.js";
import { call, checkOptions } from "./calls.js";
import { log } from "./logs.js";
import type { CallOptions } from "./values.js";

/** One call of a handler. */
export interface Handling {
  /** The handles of the processor and of its client. There are none once the handler has returned. */
  owners: readonly number[];
}

const current = new AsyncLocalStorage<Handling>();
let processors = 0;

export function runHandler<T>(handling: Handling, handler: (input: T) => unknown, input: T): unknown {
  return current.run(handling, handler, input);
}

/** Before Node 24 the tracking slows every promise of the thread, so it lasts only while a processor has workers. */
export function countProcessors(change: 1 | -1): void {
  processors += change;
  if (processors === 0) current.disable();
}

function isInHandlerOf(handle: number): boolean {
  return current.getStore()?.owners.includes(handle) ?? false;
}

export function refuseInHandler(processor: number, { name }: Operation): void {
  if (isInHandlerOf(processor)) {
    throw new ConflictError(`cannot call ${name} in the processor's own handler, which it would wait for; call stop`);
  }
}

/** Closes a processor or a client. In a handler of its own, this only begins the close. */
export async function closeOwner(handle: number, operation: Operation, options: CallOptions): Promise<void> {
  if (!isInHandlerOf(handle)) {
    await call(handle, operation, options);
    return;
  }
  checkOptions(operation, options);
  call(handle, operation, { timeout: options.timeout }).catch((error: unknown) => {
    log("warn", `a close that a handler began has failed: ${String(error)}`);
  });
}
