// What a handler is given, and the record of what it does with it.

import { inspect, types } from "node:util";
import { readKeyTimer, readReceivedMessage, writeIdentifier, writeMessage } from "../generated/codecs.js";
import type { Identifier, KeyTimer, Message, ReceivedMessage } from "../generated/types.js";
import type { Encode } from "./calls.js";
import { explain } from "./checks.js";
import { INSPECT, readable } from "./printing.js";
import type { Reader } from "./reader.js";
import type { Data } from "./values.js";
import { Writer } from "./writer.js";

/** Handles one item, which is finished when the promise resolves. If it rejects, that is logged and retried. */
export type Handler = (item: WorkItem) => unknown;

/** Handles several items at once. Each may still be given an ending of its own. */
export type BatchHandler = (items: WorkItem[]) => unknown;

/**
 * One attempt at a message, or at a timer that is due, with its key's state.
 *
 * Changes and outputs take effect together, when the handler succeeds and has chosen no other ending. Whatever is done
 * to an item after that is ignored, with a warning.
 */
export interface WorkItem {
  /** The message, unless this is a timer. */
  readonly message: ReceivedMessage | undefined;
  /** The timer that is due, unless this is a message. Finishing the item removes it, unless it is set again. */
  readonly timer: KeyTimer | undefined;
  /** The message's payload, which is never empty. A timer has an empty one. */
  readonly payload: Buffer;
  /** The key: the message's own, or the value of `keyHeader`. */
  readonly key: Buffer | undefined;
  /** The partition that the message or the key is in. */
  readonly partition: number;
  /** Which attempt this is, from 1. The count starts again when the partition changes hands. */
  readonly attempt: number;
  /** The key's state, with this item's own changes. */
  readonly state: Buffer | undefined;
  /** The key's timers in the order of their names, with this item's own changes. */
  readonly timers: readonly KeyTimer[];
  /** Aborts if the item's result would be discarded, because its partition has gone or the processor has ended. */
  readonly signal: AbortSignal;

  /** Replaces the key's state. */
  put(state: Data): void;
  /** Deletes the key's state and its timers. */
  delete(): void;
  /** Sets a timer of the key, in place of any with this name, which must be 1 to 255 bytes long. */
  setTimer(name: string, time: Date): void;
  /** Removes a timer of the key, if it is set. */
  cancelTimer(name: string): void;
  /**
   * Sends a message once the handler has succeeded. The item is finished when that is acknowledged.
   *
   * It may be sent more than once. Unless it has an id, it gets one that is the same each time.
   */
  emit(stream: Identifier, topic: Identifier, message: Message | Data): void;
  /** Ends the attempt in a retry, after `delay` milliseconds or the usual pause. The first ending counts. */
  retry(delay?: number): void;
  /** Ends the item with no further attempt, in the way that `onExhausted` says. An error stands for its text. */
  reject(reason: string | Error): void;
  /** Stops the processor with an error, and leaves the item unfinished. */
  fail(reason: string | Error): void;
  /** Begins to stop the processor. This item still finishes as usual. */
  stop(): void;
}

/** What an item needs of its processor. */
export interface Owner {
  stop(): void;
  /** Says whether an epoch has ended. If it has not, its running items are cancelled when it does. */
  watch(epoch: number): boolean;
  warnOfLateCall(name: string): void;
}

/** The effects, in the order of their indexes. */
const EFFECTS = [
  "put",
  "delete",
  "setTimer",
  "cancelTimer",
  "emit",
  "retry",
  "reject",
  "fail",
  "threw",
  "unstarted",
] as const;
const EMPTY = Buffer.alloc(0);

/** Encodes at once, so that a bad argument throws in the handler, and a later change to it has no effect. */
export function effect(name: (typeof EFFECTS)[number], encode?: Encode): Buffer {
  const writer = Writer.borrow();
  try {
    writer.varint(EFFECTS.indexOf(name));
    encode?.(writer);
    return Buffer.from(writer.buffer.subarray(0, writer.length));
  } catch (error) {
    throw explain(error, name);
  } finally {
    writer.giveBack();
  }
}

function writeReason(writer: Writer, reason: string | Error): void {
  const text = reason instanceof Error || types.isNativeError(reason) ? String(reason) : reason;
  writer.string(typeof text === "string" ? text.toWellFormed() : text, "reason");
}

export class Item implements WorkItem {
  readonly message: ReceivedMessage | undefined;
  readonly timer: KeyTimer | undefined;
  readonly key: Buffer | undefined;
  readonly partition: number;
  readonly attempt: number;
  readonly #owner: Owner;
  readonly #token: number;
  readonly #epoch: number;
  #state: Buffer | undefined;
  #timers: KeyTimer[];
  /** Gone once the item is settled. */
  #effects: Buffer[] | undefined = [];
  /** Each item has its own, so that listeners which are never removed go with the item. */
  #controller: AbortController | undefined;

  constructor(owner: Owner, reader: Reader) {
    this.#owner = owner;
    this.#token = reader.varint();
    this.#epoch = reader.varint();
    this.partition = reader.varint();
    this.attempt = reader.varint();
    this.key = reader.bool() ? reader.bytes() : undefined;
    this.message = reader.bool() ? readReceivedMessage(reader) : undefined;
    this.timer = reader.bool() ? readKeyTimer(reader) : undefined;
    this.#state = reader.bool() ? reader.bytes() : undefined;
    this.#timers = reader.list(readKeyTimer);
  }

  /** Writes an item's result, with `last` as its last effect. Static, like `cancel`, to be out of a handler's reach. */
  static settle(item: Item, writer: Writer, last: Buffer | undefined): void {
    const effects = item.#effects ?? [];
    item.#effects = undefined;
    if (last) effects.push(last);
    writer.varint(item.#token);
    writer.varint(effects.length);
    for (const encoded of effects) writer.raw(encoded);
  }

  /** Aborts an item's signal, if it has one and is of this epoch. */
  static cancel(item: Item, epoch: number): void {
    if (item.#epoch !== epoch) return;
    const message = "the item no longer counts, because its partition has gone or its processor has ended";
    item.#controller?.abort(new DOMException(message, "AbortError"));
  }

  get payload(): Buffer {
    return this.message?.payload ?? EMPTY;
  }

  get state(): Buffer | undefined {
    return this.#state;
  }

  get timers(): readonly KeyTimer[] {
    return this.#timers;
  }

  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new AbortController();
      if (this.#owner.watch(this.#epoch)) Item.cancel(this, this.#epoch);
    }
    return this.#controller.signal;
  }

  put(state: Data): void {
    this.#add("put", (writer) => writer.bytes(state, "state"));
    this.#state = Buffer.from(state);
  }

  delete(): void {
    this.#add("delete");
    this.#state = undefined;
    this.#timers = [];
  }

  setTimer(name: string, time: Date): void {
    this.#add("setTimer", (writer) => {
      writer.string(name, "name");
      writer.time(time, "time");
    });
    this.#timers = [...this.#timers.filter((timer) => timer.name !== name), { name, time: new Date(time) }];
    this.#timers.sort((one, other) => Buffer.compare(Buffer.from(one.name), Buffer.from(other.name)));
  }

  cancelTimer(name: string): void {
    this.#add("cancelTimer", (writer) => writer.string(name, "name"));
    this.#timers = this.#timers.filter((timer) => timer.name !== name);
  }

  emit(stream: Identifier, topic: Identifier, message: Message | Data): void {
    this.#add("emit", (writer) => {
      writeIdentifier(writer, stream, "stream");
      writeIdentifier(writer, topic, "topic");
      writeMessage(writer, message, "message");
    });
  }

  retry(delay?: number): void {
    this.#add("retry", (writer) => {
      if (writer.some(delay)) writer.duration(delay, "delay");
    });
  }

  reject(reason: string | Error): void {
    this.#add("reject", (writer) => writeReason(writer, reason));
  }

  fail(reason: string | Error): void {
    this.#add("fail", (writer) => writeReason(writer, reason));
  }

  stop(): void {
    this.#owner.stop();
  }

  [INSPECT](_depth: number, options: object): string {
    const { key, partition, attempt, message, timer } = this;
    const shown = { key: readable(key), partition, attempt, ...(message ? { message } : { timer }) };
    return `WorkItem ${inspect(shown, options)}`;
  }

  #add(name: (typeof EFFECTS)[number], encode?: Encode): void {
    if (this.#effects) this.#effects.push(effect(name, encode));
    else this.#owner.warnOfLateCall(name);
  }
}
