// How `console.log` and `util.inspect` show a received message.

import { isUtf8 } from "node:buffer";
import { inspect } from "node:util";
import type { ReceivedMessage } from "../generated/types.js";

export const INSPECT: symbol = inspect.custom;

/** Text is shown as text, and other bytes as Node shows them. */
export function readable(bytes: Buffer | undefined): Buffer | string | undefined {
  return Buffer.isBuffer(bytes) && isUtf8(bytes) ? bytes.toString() : bytes;
}

/** Leaves out what is absent, and the typed headers where the plain ones say it all. */
export function printMessage(message: ReceivedMessage): object {
  const { key, payload, headers } = message;
  const fields = Object.entries({ ...message.toJSON(), key: readable(key), payload: readable(payload) });
  const isRepeated = ([name, value]: [string, unknown]) =>
    name === "typedHeaders" && Array.isArray(value) && value.length === Object.keys(headers).length;
  return Object.fromEntries(fields.filter((field) => field[1] !== undefined && !isRepeated(field)));
}
