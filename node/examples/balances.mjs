// Keeps a balance for each account, with many accounts handled at once. Usage: node balances.mjs [URL]
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { connect } from "lurcher";

// splice: book
/**
 * Runs for many accounts at once, and for each account in order.
 * @param {import("lurcher").WorkItem} item
 */
async function book(item) {
  await setTimeout(2, undefined, { signal: item.signal }); // Stands for a call to a slow service.
  const balance = Number(item.state?.toString() ?? 0) + Number(item.payload.toString());
  // The state changes exactly once for each payment. The statement is sent at least once.
  item.put(String(balance));
  item.emit("bank", "statements", { payload: String(balance), key: item.key });
}
// splice: end

const client = await connect(process.argv[2] ?? "embedded+temp:");
try {
  await client.ensureTopic("bank", "payments", { partitions: 4, durability: "persisted" });
  await client.ensureTopic("bank", "statements");
  const payments = await client.producer("bank", "payments");
  await payments.sendBatch(Array.from({ length: 200 }, (_, n) => ({ payload: "5", key: `account-${n % 20}` })));

  await client.process("bank", "payments", book, { group: "ledger", state: true, stopAtEnd: true });

  const balances = new Map();
  for await (const { key, payload } of await client.consumer("bank", "statements", { stopAtEnd: true })) {
    balances.set(key?.toString(), payload.toString());
  }
  assert.deepEqual([...balances.values()], Array(20).fill("50"));
  console.log("Each of 20 accounts has a balance of 50");
} finally {
  await client.close();
}
