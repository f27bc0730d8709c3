import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";
import { connect } from "lurcher";
import { readAll, serve, temporaryFolder } from "./support/fixtures.js";
import { FREEZE, OPEN, REPEAT, runScript } from "./support/scripts.js";

/** Leaves `start`, which resolves with a worker once that has posted a message. */
const START = `
  import { once } from "node:events";
  import { Worker } from "node:worker_threads";
  const start = async (source) => {
    const worker = new Worker(source, { eval: true, execArgv: [] });
    return once(worker, "message").then(() => worker);
  };`;

/** A worker's source, in which `body` has a client and a producer. */
function workerSource(url: string, body: string): string {
  return `
    const { parentPort } = require("node:worker_threads");
    const { connect, setLogger } = require(${JSON.stringify(require.resolve("lurcher"))});
    setLogger(() => {});
    (async () => {
      const client = await connect(${JSON.stringify(url)});
      await client.ensureTopic("s", "t", { partitions: 1 });
      const producer = await client.producer("s", "t");
      ${body}
    })();`;
}

test(
  "workers that are terminated in mid-call leave no handle, thread or file, and the main thread goes on",
  { skip: process.platform !== "linux" && "needs /proc" },
  async () => {
    await using scratch = await temporaryFolder();
    const body = `
      (await client.consumer("s", "t", { start: 1000000 })).next();
      await producer.send("a");
      const hang = () => new Promise(() => parentPort.postMessage("busy"));
      await client.processor("s", "t", hang, { group: "g" });
      for (;;) await Promise.all([producer.send("a"), client.producer("s", "t")]);`;
    const script = `${OPEN} ${START}
      import { readdirSync } from "node:fs";
      import { setTimeout } from "node:timers/promises";
      import { native } from "./lib/runtime/native.js";
      const count = (path) => readdirSync(path).length;
      const threads = count("/proc/self/task");
      for (let round = 0; round < ${REPEAT} / 4; round++) {
        const source = ${JSON.stringify(workerSource("embedded+temp:", body))};
        await Promise.all([1, 2, 3, 4].map(async () => (await start(source)).terminate()));
        await producer.send("a");
      }
      // Idle threads for disk work end by themselves, and Node starts four of its own on demand.
      while (count(process.env.TMPDIR) > 1 || count("/proc/self/task") > threads + 4) await setTimeout(50);
      console.log(native.openHandles());`;
    assert.equal((await runScript(script, { TMPDIR: scratch.path })).stdout, "2\n");
  },
);

test("a worker that is terminated in a send is warned about", async () => {
  await using server = await serve();
  const source = workerSource(server.url, `${FREEZE} producer.send("a"); parentPort.postMessage("sending");`);
  const script = `${OPEN} ${START}
    await (await start(${JSON.stringify(source)})).terminate();
    process.kill(Number(process.env.SERVER_PID), "SIGCONT");`;
  assert.match((await runScript(script, server.env)).stderr, /a worker ended during 1 of its calls to send/);
});

test("a worker that is still running does not take the exit's warning with it", async () => {
  await using server = await serve();
  const source = workerSource(server.url, `parentPort.postMessage("open"); setInterval(() => client, 1000);`);
  const script = `${START}
    await start(${JSON.stringify(source)});
    ${OPEN} ${FREEZE} await producer.enqueue("a"); process.exit(0);`;
  assert.match((await runScript(script, server.env)).stderr, /^lurcher: .*message/m);
});

for (const [ending, body, main] of [
  ["ends", "", ""],
  ["is terminated", "setInterval(() => {}, 1000);", "worker.on('message', () => worker.terminate());"],
  ["is cut short by process.exit", "setInterval(() => {}, 1000);", "worker.on('message', () => process.exit(0));"],
]) {
  test(`a worker that alone uses Lurcher and ${ending} loses no message and leaves no file`, async () => {
    await using data = await temporaryFolder();
    await using scratch = await temporaryFolder();
    const url = `embedded:${data.path}`;
    const source = workerSource(
      url,
      `globalThis.kept = [client, producer, await connect("embedded+temp:")];
      for (let n = 0; n < 3000; n++) producer.enqueue("a");
      parentPort.postMessage("enqueued"); ${body}`,
    );
    const script = `
      import { Worker } from "node:worker_threads";
      const worker = new Worker(${JSON.stringify(source)}, { eval: true, execArgv: [] }); ${main}`;
    await runScript(script, { TMPDIR: scratch.path });
    await using client = await connect(url);
    assert.equal((await readAll(client)).length, 3000);
    assert.deepEqual(await readdir(scratch.path), []);
  });
}
