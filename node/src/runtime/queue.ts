// This thread's calls in flight: starting, completing and cancelling them.

import { isMainThread } from "node:worker_threads";
import { type Operation, LOGS } from "../generated/operations.js";
import { report } from "./logs.js";
import { native, type Outcome, type Port } from "./native.js";
import { Reader } from "./reader.js";
import type { Writer } from "./writer.js";

/** Gets the outcome of a call, or nothing if it was cancelled. */
type Settle = (outcome?: Outcome) => void;

/** The id of the call that waits for log records. It is not among `pending`, so it keeps nothing alive. */
const LOGS_ID = 0;
const NO_ARGUMENTS = Buffer.alloc(0);

const pending = new Map<number, Settle>();
/** Calls that share a signal share one listener, since Node warns of a leak at more than ten. */
const watched = new WeakMap<AbortSignal, { ids: Set<number>; abort: () => void }>();
/** What must be done before the thread ends, when nothing can be awaited any more. */
export const lastActs = new Set<() => void>();
let lastId = LOGS_ID;
let opened: Port | undefined;

export function port(): Port {
  if (opened) return opened;
  opened = new native.Port(() => drain(false));
  process.on("exit", shutDown);
  native.guardSignals(isMainThread);
  // With its last listener gone, a signal ends the process again.
  process.on("removeListener", (event) => {
    if (event === "SIGINT" || event === "SIGTERM") native.guardSignals(isMainThread);
  });
  listen();
  return opened;
}

/** Starts a call. Unless its outcome is there at once, follow with `completion` before anything else runs. */
export function submit(handle: number, operation: Operation, writer: Writer, timeout?: number): Outcome | number {
  const target = port();
  const id = ++lastId;
  const { number, opens = false } = operation;
  return target.submit(id, handle, number, opens, writer.buffer, writer.length, timeout) ?? id;
}

/** Waits for a call's outcome, or gives nothing if the signal stopped it. */
export function completion(id: number, signal: AbortSignal | undefined): Promise<Outcome | undefined> {
  return new Promise((resolve) => {
    expect(id, signal ? watch(signal, id, resolve) : resolve);
  });
}

/** Has `receive` called with a call's outcome as soon as that is drained. */
export function expect(id: number, receive: Settle): void {
  if (pending.size === 0) port().keepAlive(true);
  pending.set(id, receive);
}

/** For an exit: cancels calls, and hands over the outcomes of those that had finished. */
export function collect(ids: Iterable<number>): void {
  for (const id of ids) port().cancel(id);
  drain(true);
}

function settle(id: number, outcome?: Outcome): void {
  pending.get(id)?.(outcome);
  if (pending.delete(id) && pending.size === 0) port().keepAlive(false);
}

function watch(signal: AbortSignal, id: number, resolve: Settle): Settle {
  const { ids, abort } = watched.get(signal) ?? startWatching(signal);
  ids.add(id);
  return (outcome) => {
    ids.delete(id);
    if (ids.size === 0) {
      signal.removeEventListener("abort", abort);
      watched.delete(signal);
    }
    resolve(outcome);
  };
}

function startWatching(signal: AbortSignal) {
  const ids = new Set<number>();
  const abort = () => {
    // A call that has finished keeps its outcome, which may be a new handle or the only report of lost messages.
    for (const id of ids) if (port().cancel(id)) settle(id);
  };
  signal.addEventListener("abort", abort);
  watched.set(signal, { ids, abort });
  return { ids, abort };
}

function drain(isExiting: boolean): void {
  const reader = new Reader(port().drain(isExiting));
  for (let left = reader.varint(); left > 0; left--) {
    const id = reader.varint();
    const outcome = { failed: reader.bool(), bytes: reader.bytes() };
    if (id === LOGS_ID) listen(outcome);
    else settle(id, outcome);
  }
}

/** Reports the log records that have come, and waits for more. */
function listen(outcome?: Outcome | null): void {
  do {
    if (outcome?.failed) return;
    if (outcome) report(new Reader(outcome.bytes));
    outcome = port().submit(LOGS_ID, 0, LOGS.number, false, NO_ARGUMENTS, 0, undefined);
  } while (outcome);
}

function shutDown(): void {
  for (const act of lastActs) act();
  // A worker's end is not the end of the other threads' clients, and the native module sees to it.
  if (isMainThread) report(new Reader(native.shutdown()));
}
