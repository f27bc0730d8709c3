// The benchmark's program for Node, as bench/README.md in the repository's root defines it.

import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { connect } from "lurcher";

/**
 * @typedef {{ stream: string, topic: string, group: string, messages: number, payload: Buffer, tasks: number }} Order
 * @typedef {{ messages: number, sum: number, steps: number[] }} Tally
 * @typedef {import("lurcher").Producer} Producer
 * @typedef {import("lurcher").Consumer} Consumer
 */

const STEP = 1000;
const POLL = 10_000;

/**
 * Gives a function that records the time since it was last called.
 * @param {Tally} tally
 */
function stopwatch({ steps }) {
  let last = performance.now();
  return () => {
    const now = performance.now();
    steps.push(now - last);
    last = now;
  };
}

/** @param {number} milliseconds */
function nanoseconds(milliseconds) {
  return Math.round(milliseconds * 1e6);
}

/** @type {Record<string, (producer: Producer, order: Order, tally: Tally, task: number) => Promise<void>>} */
const WRITERS = {
  async batches(producer, { messages, payload, tasks }, tally, task) {
    const step = stopwatch(tally);
    const partition = tasks > 1 ? task : undefined;
    for (let left = messages / tasks; left > 0; left -= STEP) {
      const batch = [];
      for (let n = Math.min(left, STEP); n > 0; n--) batch.push({ payload, partition });
      const { ranges } = await producer.sendBatch(batch);
      for (const { count } of ranges) tally.messages += count;
      step();
    }
  },

  async enqueue(producer, { messages, payload }, tally) {
    const step = stopwatch(tally);
    for (let n = 1; n <= messages; n++) {
      await producer.enqueue(payload);
      if (n % STEP === 0) step();
    }
    await producer.flush();
    tally.messages += messages;
  },

  async sends(producer, { messages, payload, tasks }, tally) {
    const step = stopwatch(tally);
    for (let left = messages / tasks; left > 0; left--) {
      await producer.send(payload);
      tally.messages++;
      step();
    }
  },
};

/** @type {Record<string, (consumer: Consumer, order: Order, tally: Tally) => Promise<void>>} */
const READERS = {
  async read(consumer, { messages }, tally) {
    const step = stopwatch(tally);
    for await (const batch of consumer.batches()) {
      for (const { payload } of batch) tally.sum += payload.length + (payload[payload.length - 1] ?? 0);
      tally.messages += batch.length;
      step();
      if (tally.messages >= messages) break;
    }
  },

  async iterate(consumer, { messages }, tally) {
    const step = stopwatch(tally);
    for await (const { payload } of consumer) {
      tally.sum += payload.length + (payload[payload.length - 1] ?? 0);
      if (++tally.messages % STEP === 0) step();
      if (tally.messages >= messages) break;
    }
  },
};

/**
 * Opens what a workload needs, and gives that with the work to time.
 * @param {import("lurcher").Client} client
 * @param {string} workload
 * @param {Order} order
 * @returns {Promise<[Producer | Consumer, (tally: Tally) => Promise<unknown>]>}
 */
async function prepare(client, workload, order) {
  const { stream, topic, group, tasks } = order;
  const write = WRITERS[workload];
  if (write) {
    const producer = await client.producer(stream, topic);
    return [
      producer,
      (tally) => Promise.all(Array.from({ length: tasks }, (_, n) => write(producer, order, tally, n))),
    ];
  }
  const read = READERS[workload] ?? assert.fail(`there is no workload "${workload}"`);
  const consumer = await client.consumer(stream, topic, workload === "read" ? { batchSize: POLL } : { group });
  return [consumer, (tally) => read(consumer, order, tally)];
}

const client = await connect(process.env.LURCHER_URL ?? assert.fail("LURCHER_URL is not set"));
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
console.log("ready");
for (let line; !(line = await lines.next()).done;) {
  const [workload = "", stream = "", topic = "", group = "", ...numbers] = line.value.split(" ");
  const [messages = 0, size = 0, tasks = 1] = numbers.map(Number);
  const order = { stream, topic, group, messages, payload: Buffer.alloc(size, "x"), tasks };
  const [opened, work] = await prepare(client, workload, order);
  /** @type {Tally} */
  const tally = { messages: 0, sum: 0, steps: [] };
  const start = performance.now();
  await work(tally);
  console.log(`done ${nanoseconds(performance.now() - start)} ${tally.messages} ${tally.sum}`);
  await lines.next();
  await opened.close();
  console.log(["steps", ...tally.steps.map(nanoseconds)].join(" "));
}
await client.close();
