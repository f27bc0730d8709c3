import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";
import { inspect } from "node:util";
import { type ClientEvent, connect, TimeoutError } from "lurcher";
import { captureLogs, clientWith, readAll, serve, temporaryFolder, until } from "./support/fixtures.js";
import { OPEN, runScript, startScript } from "./support/scripts.js";

test("a working client prints nothing and leaves no file, by default", async () => {
  await using server = await serve();
  await using folder = await temporaryFolder();
  const script = `process.chdir(process.env.TMPDIR); ${OPEN}
    await producer.send("a");
    await client.process("s", "t", () => {}, { group: "g", stopAtEnd: true });
    await client.close();`;
  assert.deepEqual(await runScript(script, { ...server.env, TMPDIR: folder.path }), { stdout: "", stderr: "" });
  assert.deepEqual(await readdir(folder.path), []);
});

for (const [trouble, rest] of [
  ["throws", `throw new Error("the logger failed");`],
  ["never resolves", `return new Promise(() => {});`],
  ["blocks its thread", `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);`],
]) {
  test(`a logger that ${trouble} hears of a lost connection, and does not stall the sending`, async () => {
    await using server = await serve();
    const script = `${OPEN}
      import { writeSync } from "node:fs";
      setLogger(({ level, message }) => {
        if (level === "warn") producer.enqueue("a");
        writeSync(1, level + " " + message + "\\n");
        ${rest}
      });
      console.log("ready");
      setInterval(() => client.ping().catch(() => {}), 50);`;
    await using child = startScript(script, server.env);
    await child.line();
    await server.restart();
    assert.match(await child.line(), /^warn .*connection/);
    if (trouble !== "blocks its thread") while (!(await child.line()).startsWith("info "));
    await using client = await connect(server.url);
    await until(async () => (await client.getTopic("s", "t")).messages > 0n);
  });
}

test("events and metrics follow a reconnection, end with the client, and hold no secret", async () => {
  using logs = captureLogs();
  await using server = await serve();
  const client = await clientWith(["abc"], server.url);
  const events: ClientEvent[] = [];
  const watching = (async () => {
    for await (const event of client.events()) events.push(event);
  })();
  await readAll(client);
  await server.restart();
  await until(() =>
    client.ping().then(
      () => true,
      () => false,
    ),
  );
  const [metrics, text] = [client.metrics(), client.prometheusMetrics()];
  await client.close();
  await watching;
  const kinds = events.filter((event) => event.topic === undefined).map((event) => event.kind);
  assert.deepEqual(kinds, ["connected", "connection_lost", "logged_in_again"]);
  assert.deepEqual([metrics.total.messagesSent, metrics.total.messagesReceived, metrics.reconnects], [1n, 1n, 1n]);
  assert.match(text, /^lurcher_sent_messages_total\{.*topic="t".*\} 1$/m);
  assert.doesNotMatch(inspect([events, metrics, text, logs.text()], { depth: null }), /sesame/);
  assert.equal((await client.events().next()).done, true);
});

test("waiting for events can time out or be aborted", async () => {
  await using client = await connect("embedded+temp:");
  assert.equal((await client.nextEvent())?.kind, "connected");
  await assert.rejects(client.events({ timeout: 1 }).next(), TimeoutError);
  await assert.rejects(client.events({ signal: AbortSignal.abort() }).next(), { name: "AbortError" });
});
