// Creates a persisted topic, sends orders to it and reads them back. Usage: node orders.mjs [URL]
import assert from "node:assert/strict";
import { connect } from "lurcher";

const client = await connect(process.argv[2] ?? "embedded+temp:");
try {
  await client.ensureTopic("shop", "orders", { partitions: 3, durability: "persisted" });
  const topic = await client.getTopic("shop", "orders");
  assert.equal(topic.durability, "persisted");
  console.log(`Topic ${topic.name} has ${topic.partitions} partitions and ${topic.durability} durability`);

  const producer = await client.producer("shop", "orders");
  const receipt = await producer.send({ payload: "paid", key: "customer-7", headers: { source: "web" } });
  console.log(`Sent a payment to partition ${receipt.partition} at offset ${receipt.offset}`);

  const missing = new Set(["paid"]);
  for (let n = 0; n < 1000; n++) {
    await producer.enqueue({ payload: `order ${n}`, key: `customer-${n % 50}` });
    missing.add(`order ${n}`);
  }
  await producer.flush({ timeout: 30_000 });
  console.log("Enqueued and flushed 1000 orders");

  const consumer = await client.consumer("shop", "orders", { group: "billing", stopAtEnd: true });
  for await (const message of consumer) {
    missing.delete(message.payload.toString());
    if (message.headers.source === "web") {
      console.log(`Read "${message.payload.toString()}" from ${message.key?.toString()}`);
    }
  }
  assert.equal(missing.size, 0);
  console.log("Read all 1001 messages in group billing");
} finally {
  await client.close();
}
