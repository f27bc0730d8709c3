import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { ClosedError, DeliveryFailedError } from "lurcher";
import { native } from "../lib/runtime/native.js";
import { clientWith, readAll, serve, texts } from "./support/fixtures.js";

test("leaving a scope flushes a producer and closes it", async () => {
  await using client = await clientWith();
  const producer = await client.producer("s", "t");
  {
    await using scoped = producer;
    await scoped.enqueue("a");
  }
  assert.deepEqual(texts(await readAll(client)), ["a"]);
  await assert.rejects(producer.enqueue("b"), ClosedError);
});

test("closes may race with each other and with calls", async () => {
  const before = native.openHandles();
  const client = await clientWith();
  const consumer = await client.consumer("s", "t");
  const read = assert.rejects(consumer.next(), ClosedError);
  const pings = Array.from({ length: 100 }, () => client.ping().catch((error) => assert(error instanceof ClosedError)));
  await Promise.all([client.close(), client.close(), consumer.close(), read, ...pings]);
  await client.close();
  await assert.rejects(client.ping(), ClosedError);
  assert.throws(() => consumer.pause(), ClosedError);
  assert.equal(native.openHandles(), before);
});

test("closing from a handler ends the loop, and its message stays readable", async () => {
  const client = await clientWith(["a", "b"]);
  await using consumer = await client.consumer("s", "t");
  const seen: string[] = [];
  await assert.rejects(async () => {
    for await (const message of consumer) {
      await client.close();
      seen.push(message.payload.toString());
    }
  }, ClosedError);
  assert.deepEqual(seen, ["a"]);
});

test("a close that times out returns messages that can be sent again, and does not print them", async () => {
  await using server = await serve();
  await using client = await clientWith([], server.url);
  const producer = await client.producer("s", "t");
  await assert.rejects(async () => {
    server.freeze();
    for (;;) await client.ping({ timeout: 200 });
  });
  await producer.enqueue({ payload: "private", key: "k", headers: { n: { type: "u8", value: 7 } } });
  const error = await producer.close({ timeout: 100 }).catch((error: unknown) => error);
  server.thaw();
  assert(error instanceof DeliveryFailedError);
  assert.doesNotMatch(inspect(error, { depth: null }) + JSON.stringify(error), /undelivered"?:/);

  await using elsewhere = await clientWith();
  await using again = await elsewhere.producer("s", "t");
  await again.sendBatch(error.undelivered.map((it) => it.message));
  const [message] = await readAll(elsewhere);
  assert.deepEqual(texts([message]), ["private"]);
  assert.equal(message?.id, error.undelivered[0]?.message.id);
  assert.deepEqual(message?.typedHeaders[0]?.value, { type: "u8", value: 7 });
});

test("a disposal that fails keeps the exception that was in flight", async () => {
  await using client = await clientWith();
  const failure = new Error("the application failed");
  const scope = async () => {
    await using producer = await client.producer("s", "t", { deliveryTimeout: 100 });
    await client.deleteTopic("s", "t");
    await producer.enqueue("a");
    throw failure;
  };
  await assert.rejects(scope, (both: SuppressedError) => {
    return both.suppressed === failure && both.error instanceof DeliveryFailedError;
  });
});
