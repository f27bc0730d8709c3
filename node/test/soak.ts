// The soak program, as soak/README.md defines it.

import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { type Client, connect, type Consumer, NotFoundError, type Producer } from "lurcher";
import { native } from "../lib/runtime/native.js";

const STREAM = "node";
const MESSAGE = { payload: Buffer.alloc(100, "x"), key: "key", headers: { source: "soak" } };
const url = process.env.LURCHER_URL ?? assert.fail("LURCHER_URL is not set");

/** Gives the number of calls that it made. */
async function exchange(client: Client, producer: Producer, consumer: Consumer): Promise<number> {
  let calls = 0;
  const repeat = async (times: number, step: () => Promise<unknown>) => {
    for (let n = 0; n < times; n++, calls++) await step();
  };
  await repeat(240, () => producer.enqueue(MESSAGE));
  await repeat(1, () => producer.flush());
  await repeat(10, () => producer.send(MESSAGE));
  await repeat(250, async () => assert((await consumer.next())?.payload.equals(MESSAGE.payload)));
  await repeat(2, () => assert.rejects(client.getTopic(STREAM, "missing"), NotFoundError));
  await repeat(2, () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), 1);
    return assert.rejects(consumer.next({ signal: controller.signal }), { name: "AbortError" });
  });
  return calls;
}

async function openExchangeAndClose(token: string): Promise<number> {
  await using client = await connect(url, { token });
  await using producer = await client.producer(STREAM, "passing");
  await using consumer = await client.consumer(STREAM, "passing", { group: "soak" });
  const calls = await exchange(client, producer, consumer);
  await consumer.commit();
  return calls;
}

async function soak(): Promise<void> {
  await using client = await connect(url);
  for (const topic of ["lasting", "passing"]) await client.ensureTopic(STREAM, topic);
  const token = await client.createToken(STREAM);
  await using producer = await client.producer(STREAM, "lasting");
  await using consumer = await client.consumer(STREAM, "lasting");
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  while (!(await lines.next()).done) {
    const calls = (await openExchangeAndClose(token)) + (await exchange(client, producer, consumer));
    // Buffers are outside the heap, and would otherwise wait for a full collection that is minutes away.
    globalThis.gc?.();
    console.log(`calls ${calls}`);
  }
}

void soak().then(() => console.log(`handles ${native.openHandles()}`));
