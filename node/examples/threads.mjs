// Spreads work that needs the CPU over worker threads, and loses none of it when one is terminated.
// Usage: node threads.mjs URL, where the URL names a server or an embedded directory, such as embedded:./data
import assert from "node:assert/strict";
import { scryptSync } from "node:crypto";
import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { connect } from "lurcher";

const JOBS = 200;

/**
 * Each thread opens a client of its own, and the group deals the partitions out among them.
 * @param {string} url
 */
async function work(url) {
  const stopping = new AbortController();
  parentPort?.once("message", () => stopping.abort());
  const client = await connect(url);
  try {
    /** @param {import("lurcher").WorkItem} item */
    const hash = (item) => {
      item.emit("jobs", "hashes", { payload: scryptSync(item.payload, "salt", 32, { N: 1024 }), key: item.key });
      parentPort?.postMessage("working");
    };
    await client.process("jobs", "inputs", hash, { group: "hashers", concurrency: 1, signal: stopping.signal });
  } catch (error) {
    if (error !== stopping.signal.reason) throw error;
  } finally {
    await client.close();
  }
}

/** @param {string} url */
async function main(url) {
  const client = await connect(url);
  try {
    await client.ensureTopic("jobs", "inputs", { partitions: 6 });
    await client.ensureTopic("jobs", "hashes");
    const inputs = await client.producer("jobs", "inputs");
    await inputs.sendBatch(Array.from({ length: JOBS }, (_, n) => ({ payload: `input ${n}`, key: `job-${n}` })));

    const start = () => new Worker(new URL(import.meta.url), { workerData: url });
    const doomed = start();
    await once(doomed, "message");
    const workers = [start(), start()];
    await doomed.terminate(); // What it had not finished goes to the others.

    const done = new Set();
    for await (const { key } of await client.consumer("jobs", "hashes")) {
      if (done.add(key?.toString()).size === JOBS) break;
    }
    for (const worker of workers) worker.postMessage("stop");
    await Promise.all(workers.map((worker) => once(worker, "exit")));
    console.log(`All ${done.size} jobs are done, though a worker was terminated`);
  } finally {
    await client.close();
  }
}

if (isMainThread) await main(process.argv[2] ?? assert.fail("give a URL, such as embedded:./data"));
else await work(String(workerData));
