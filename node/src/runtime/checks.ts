// Refuses values that the types forbid, for callers that have no type checker.

import { types } from "node:util";
import { InvalidArgumentError } from "../generated/errors.js";
import type { ReceivedMessage } from "../generated/types.js";

/** A bad value. It becomes an `InvalidArgumentError` where the name of the call is known. */
export class Refusal extends Error {}

/** A value of the wrong type or shape, which becomes a `TypeError`. */
class WrongType extends Refusal {}

/** The error for the application, if `error` is a refusal of the arguments of `name`. */
export function explain(error: unknown, name: string): unknown {
  if (!(error instanceof Refusal)) return error;
  const message = `cannot call ${name}: ${error.message}`;
  if (error instanceof WrongType) return Object.assign(new TypeError(message), { code: "ERR_INVALID_ARG_TYPE" });
  return new InvalidArgumentError(message);
}

/** Text is described and never quoted, since it may be a secret. */
export function refuse(what: string, expected: string, value: unknown, hasRightType = false): never {
  const printable = value == null || ["number", "bigint", "boolean"].includes(typeof value);
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  const message = `${what} must be ${expected}, but got ${printable ? String(value) : `a value of type ${kind}`}`;
  throw hasRightType ? new Refusal(message) : new WrongType(message);
}

export function isData(value: unknown): value is Uint8Array | string {
  return typeof value === "string" || types.isUint8Array(value);
}

export const isDate: (value: unknown) => value is Date = types.isDate;

export const isMap: (value: unknown) => value is ReadonlyMap<unknown, unknown> = types.isMap;

export function isMessage(value: unknown): value is ReceivedMessage {
  return isRecord(value) && "offset" in (value as object);
}

/** Whether `value` is the variant of a union that has this `type`. */
export function hasTag<T, Tag extends string>(value: T, tag: Tag): value is Extract<T, { type: Tag }> {
  return (value as { type?: unknown } | undefined)?.type === tag;
}

/** False for arrays, maps and the like, whose contents would be overlooked if they were read as properties. */
export function isRecord(value: unknown): boolean {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value);
}

/** Refuses unknown properties, so that a misspelt option is not ignored. */
export function checkRecord(value: unknown, what: string, known: readonly string[]): void {
  if (!isRecord(value)) refuse(what, "an object", value);
  for (const name in value as object) {
    if (!known.includes(name)) throw new WrongType(`${what} cannot have "${name}", only ${known.join(", ")}`);
  }
}

/** The index of `value` among an enum's values. */
export function choose(value: unknown, what: string, choices: readonly unknown[]): number {
  const index = choices.indexOf(value);
  if (index >= 0) return index;
  return refuse(what, `one of ${choices.map((it) => JSON.stringify(it)).join(", ")}`, value, typeof value === "string");
}

/** Keeps properties out of what `console.log` and `JSON.stringify` print. */
export function conceal<T extends object>(value: T, ...names: (keyof T)[]): T {
  for (const name of names) Object.defineProperty(value, name, { enumerable: false });
  return value;
}
