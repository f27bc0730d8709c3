// Public types that the model has no declaration for.

import type { HeaderValue } from "../generated/types.js";

/** Bytes, or text to be sent as UTF-8. */
export type Data = Uint8Array | string;

/** Values by name, as a plain object or a `Map`. */
export type Dictionary<V> = Readonly<Record<string, V>> | ReadonlyMap<string, V>;

/** A header's value without its kind. Integers of 64 bits or more are a `bigint`. */
export type PlainHeaderValue = string | boolean | number | bigint | Buffer;

type Lenient<T> = T extends Buffer ? Data : T extends bigint ? bigint | number : T;

type LenientFields<T> = { [Name in keyof T]: Lenient<T[Name]> };

/** A header's value to send, with its kind. */
export type HeaderValueInit = LenientFields<HeaderValue>;

/**
 * Headers to send. A `number` goes as `f64`, a `bigint` as `i64`, and a value like `{ type: "u8", value: 1 }` as any
 * other kind. A list keeps its order, and its names may be of any kind.
 */
export type HeadersInit =
  | Dictionary<PlainHeaderValue | Uint8Array | HeaderValueInit>
  | readonly { name: HeaderValueInit; value: HeaderValueInit }[];

/** The way to cancel a call. */
export interface AbortOptions {
  /** Stops the call, which then rejects with the signal's reason. A write that was under way may still be applied. */
  signal?: AbortSignal | undefined;
}

/** The options of every call that waits. */
export interface CallOptions extends AbortOptions {
  /** The time limit in milliseconds, in place of the default. Its error says whether a write may have been applied. */
  timeout?: number | undefined;
}
