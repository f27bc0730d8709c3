// Performs the commands of the shared vectors' runner, as bindings/vectors/README.md defines them.

import { createInterface } from "node:readline";
import * as lurcher from "lurcher";
import * as codecs from "../lib/generated/codecs.js";
import { explain } from "../lib/runtime/checks.js";
import { Reader } from "../lib/runtime/reader.js";
import { Writer } from "../lib/runtime/writer.js";
import { schema } from "./generated/schema.js";
import { obey } from "./support/handler.js";
import { type Bag, fieldsFromJson, found, fromJson, toJson } from "./support/json.js";
import type { Type } from "./support/schema.js";

interface Command {
  op: string;
  on?: string;
  as: string;
  method: string;
  args: Bag;
  timeout_ms?: number;
  plain?: boolean;
  type: string;
  value: unknown;
  bytes: string;
}

const MESSAGE: Type = { named: "ReceivedMessage" };
const objects = new Map<string | undefined, object>();
const lastMessages = new WeakMap<object, lurcher.ReceivedMessage>();

function invoke(target: object, name: string, ...args: unknown[]): unknown {
  return Reflect.apply(found((target as Bag)[name], name) as () => unknown, target, args);
}

async function call({ on, as, method, args, timeout_ms, plain = false }: Command): Promise<unknown> {
  const target = on === undefined ? lurcher : found(objects.get(on), `object ${on}`);
  const path = on === undefined ? method : `${target.constructor.name}.${method}`;
  const { property, parameters, hasOptions, takesHandler, returns } = found(schema.methods[path], `method ${path}`);
  const given = fieldsFromJson(parameters, args, plain);
  const values = parameters.map((parameter) => given[parameter.property]);
  const options = hasOptions ? (values.pop() as Bag | undefined) : undefined;
  if (takesHandler) values.push(obey);
  values.push(timeout_ms == null ? options : { ...options, timeout: timeout_ms });
  const result = await invoke(target, property, ...values);
  if (returns === "object") objects.set(as, result as object);
  return returns === undefined || returns === "object" ? null : toJson(returns, result, plain);
}

async function perform(command: Command): Promise<unknown> {
  const { op, on, type, timeout_ms: timeout, plain = false } = command;
  const consumer = () => found(objects.get(on), `object ${on}`) as lurcher.Consumer;
  switch (op) {
    case "call":
      return call(command);
    case "next": {
      const message = await consumer().next({ timeout });
      if (message) lastMessages.set(consumer(), message);
      return toJson({ option: MESSAGE }, message, plain);
    }
    case "next_batch": {
      const batch = await consumer().nextBatch({ timeout });
      if (batch) lastMessages.set(consumer(), found(batch.at(-1), "message in the batch"));
      return toJson({ option: { list: MESSAGE } }, batch, plain);
    }
    case "commit_message":
      await consumer().commit(found(lastMessages.get(consumer()), "message to commit"), { timeout });
      return null;
    case "encode": {
      const writer = new Writer();
      invoke(codecs, `write${type}`, writer, fromJson({ named: type }, command.value, false), type);
      return writer.buffer.toString("hex", 0, writer.length);
    }
    case "decode":
      return toJson(
        { named: type },
        invoke(codecs, `read${type}`, new Reader(Buffer.from(command.bytes, "hex"))),
        false,
      );
    default:
      throw new Error(`there is no command ${op}`);
  }
}

async function answer(line: string): Promise<Bag> {
  try {
    return { ok: await perform(JSON.parse(line) as Command) };
  } catch (thrown) {
    // A codec that is used by itself has no call to name in its error.
    const error = explain(thrown, "a codec");
    if (error instanceof lurcher.LurcherError) return { error: toJson({ named: "Error" }, error, false) };
    return { unknown: String(error) };
  }
}

async function main(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    process.stdout.write(`${JSON.stringify(await answer(line))}\n`);
  }
}

void main();
