import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { BufferFullError, connect, NotFoundError, OutcomeUnknownError, TimeoutError } from "lurcher";
import { native } from "../lib/runtime/native.js";
import { clientWith, readAll, serve, texts } from "./support/fixtures.js";

const reason = new Error("no longer wanted");
const isReason = (error: unknown) => error === reason;

test("a call whose signal is already aborted does nothing", async () => {
  await using client = await clientWith();
  await using producer = await client.producer("s", "t");
  const signal = AbortSignal.abort(reason);
  await assert.rejects(client.createStream("new", { signal }), isReason);
  await assert.rejects(producer.enqueue("a", { signal }), isReason);
  await producer.flush();
  await assert.rejects(client.getStream("new"), NotFoundError);
  assert.deepEqual(await readAll(client), []);
});

test("an aborted loop consumes nothing more", async () => {
  await using client = await clientWith(["a", "b"]);
  await using consumer = await client.consumer("s", "t");
  const controller = new AbortController();
  await assert.rejects(async () => {
    for await (const message of consumer.messages({ signal: controller.signal })) {
      if (message.offset === 0n) controller.abort(reason);
    }
  }, isReason);
  assert.deepEqual(texts([await consumer.next()]), ["b"]);
});

test("reads that are aborted at any moment lose nothing", async () => {
  await using client = await clientWith();
  await using producer = await client.producer("s", "t");
  await using consumer = await client.consumer("s", "t", { batchSize: 2, pollInterval: 1 });
  const sent = Array.from({ length: 200 }, (_, n) => String(n));
  const sending = (async () => {
    for (const payload of sent) await producer.send(payload);
  })();
  const read = [];
  for (let attempt = 0; read.length < sent.length; attempt++) {
    const controller = new AbortController();
    const reading = consumer.next({ signal: controller.signal }).catch((error) => assert.equal(error, reason));
    for (let turn = 0; turn < attempt % 4; turn++) await setImmediate();
    controller.abort(reason);
    const message = await reading;
    if (message) read.push(message);
  }
  await sending;
  assert.deepEqual(texts(read), sent);
});

test("aborted opens leave no handle behind", async () => {
  await using client = await clientWith();
  const before = native.openHandles();
  for (let attempt = 0; attempt < 200; attempt++) {
    const controller = new AbortController();
    const opening = client.producer("s", "t", { signal: controller.signal }).catch((error) => assert(isReason(error)));
    for (let turn = 0; turn < attempt % 20; turn++) await setImmediate();
    controller.abort(reason);
    await (await opening)?.close();
  }
  assert.equal(native.openHandles(), before);
});

test("calls that share a signal add one listener, and remove it", async () => {
  await using server = await serve();
  await using client = await connect(server.url);
  const controller = new AbortController();
  const { signal } = controller;
  await Promise.all([client.ping({ signal }), client.ping({ signal })]);
  assert.equal(getEventListeners(signal, "abort").length, 0);

  server.freeze();
  await assert.rejects(async () => {
    for (;;) await client.ping({ timeout: 200 });
  }, TimeoutError);
  const calls = Array.from({ length: 50 }, () => assert.rejects(client.ping({ signal }), isReason));
  calls.push(assert.rejects(connect(server.url, { signal }), isReason));
  assert.equal(getEventListeners(signal, "abort").length, 1);
  controller.abort(reason);
  await Promise.all(calls);
  assert.equal(getEventListeners(signal, "abort").length, 0);
  server.thaw();
  await client.ping();
});

test("timeouts on a frozen server say how far each call got, and nothing is lost", async () => {
  await using server = await serve();
  await using client = await clientWith([], server.url);
  await using producer = await client.producer("s", "t", { bufferBytes: 200 });
  const [first, second] = ["a".repeat(100), "b".repeat(100)];
  server.freeze();
  await assert.rejects(async () => {
    for (;;) await client.getTopic("s", "t", { timeout: 200 });
  }, TimeoutError);
  await assert.rejects(connect(server.url, { timeout: 200 }), { retryable: true });
  await producer.enqueue(first);
  await assert.rejects(producer.flush({ timeout: 200 }), OutcomeUnknownError);
  await assert.rejects(producer.enqueue("refused".repeat(20), { timeout: 50 }), BufferFullError);
  const waitingForRoom = producer.enqueue(second);
  server.thaw();
  await waitingForRoom;
  await producer.flush();
  assert.deepEqual([...new Set(texts(await readAll(client)))], [first, second]);
});
