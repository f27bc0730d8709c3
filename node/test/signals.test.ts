import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";
import { connect } from "lurcher";
import { readAll, serve, temporaryFolder } from "./support/fixtures.js";
import { FREEZE, OPEN, runScript, startScript } from "./support/scripts.js";

const IDLE = `setInterval(() => {}, 1000); console.log("ready");`;
const BUSY = `console.log("ready"); for (;;);`;
const WARNING = /^lurcher: .*message/m;

for (const [signal, state, rest] of [
  ["SIGINT", "waiting in flush", `console.log("ready"); await producer.flush();`],
  ["SIGINT", "busy", BUSY],
  ["SIGTERM", "idle", IDLE],
  ["SIGTERM", "past its last listener", `process.on("SIGTERM", gc).off("SIGTERM", gc); ${IDLE}`],
  ["SIGTERM", "enqueueing", `console.log("ready"); for (;;) await producer.enqueue("a");`],
] as const) {
  test(`${signal} still ends a process that is ${state}, with a warning of its unsent messages`, async () => {
    await using server = await serve();
    const script = `${OPEN} ${FREEZE}
      if (process.listenerCount("${signal}") > 0) process.exit(9);
      await producer.enqueue("a"); ${rest}`;
    await using child = startScript(script, server.env);
    await child.line();
    child.kill(signal);
    const { ending, stderr } = await child.ended;
    assert.equal(ending, signal);
    assert.match(stderr, WARNING);
  });
}

test("a signal warns of the messages of a worker, when only that uses Lurcher", async () => {
  await using server = await serve();
  const source = `${OPEN} ${FREEZE} producer.send("a"); ${IDLE}`.replace(
    '"lurcher"',
    JSON.stringify(`file://${require.resolve("lurcher")}`),
  );
  const script = `
    import { Worker } from "node:worker_threads";
    new Worker(new URL(${JSON.stringify(`data:text/javascript,${encodeURIComponent(source)}`)}), { execArgv: [] });`;
  await using child = startScript(script, server.env);
  await child.line();
  child.kill("SIGTERM");
  const { ending, stderr } = await child.ended;
  assert.equal(ending, "SIGTERM");
  assert.match(stderr, WARNING);
});

test("a signal has messages flushed and temporary brokers removed, or else says that time ran out", async () => {
  await using data = await temporaryFolder();
  await using scratch = await temporaryFolder();
  const URL = `embedded:${data.path}`;
  const script = `${OPEN}
    kept.push(await connect("embedded+temp:"));
    for (let n = 0; n < 3000; n++) producer.enqueue("a");
    process.kill(process.pid, "SIGTERM");
    console.log("survived");`;
  await using child = startScript(script, { URL, TMPDIR: scratch.path });
  const { ending, stdout, stderr } = await child.ended;
  assert.deepEqual([ending, stdout], ["SIGTERM", ""]);
  await using client = await connect(URL);
  const left = [3000 - (await readAll(client)).length, await readdir(scratch.path)];
  if (!WARNING.test(stderr)) assert.deepEqual(left, [0, []]);
});

for (const when of ["before", "after"]) {
  test(`a listener that is added ${when} connecting has the signal to itself`, async () => {
    const listen = `const heard = new Promise((resolve) => process.on("SIGINT", resolve));`;
    const { stdout, stderr } = await runScript(`${when === "before" ? listen + OPEN : OPEN + listen}
      const timer = setInterval(() => {}, 1000);
      process.kill(process.pid, "SIGINT");
      await heard;
      clearInterval(timer);
      console.log(String((await producer.send("a")).offset));`);
    assert.deepEqual([stdout, stderr], ["0\n", ""]);
  });
}

test("Ctrl-C that aborts a signal ends a connect, a read and a flush before the next turn, and close works", async () => {
  await using server = await serve();
  const script = `${OPEN}
    import { once } from "node:events";
    import { setImmediate } from "node:timers/promises";
    const consumer = await client.consumer("s", "t");
    ${FREEZE}
    await producer.enqueue("a");
    for (const wait of [(it) => connect(process.env.URL, it), (it) => consumer.next(it), (it) => producer.flush(it)]) {
      const controller = new AbortController();
      process.once("SIGINT", () => controller.abort());
      const late = once(controller.signal, "abort").then(() => setImmediate("late"));
      const waiting = wait({ signal: controller.signal }).catch((error) => error.name);
      process.kill(process.pid, "SIGINT");
      console.log(await Promise.race([waiting, late]));
    }
    process.kill(Number(process.env.SERVER_PID), "SIGCONT");
    await client.close();`;
  assert.equal((await runScript(script, server.env)).stdout, "AbortError\n".repeat(3));
});
