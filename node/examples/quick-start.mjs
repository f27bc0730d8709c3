import { connect } from "lurcher";

const client = await connect("embedded:./data"); // or "iggy://user:password@host:8090"
try {
  await client.ensureTopic("shop", "orders", { partitions: 3, durability: "persisted" });

  const producer = await client.producer("shop", "orders");
  await producer.send({ payload: "paid", key: "customer-7", headers: { source: "web" } }); // acknowledged
  await producer.enqueue({ payload: "shipped", key: "customer-7" }); // buffered; waits only for room
  await producer.flush();

  const consumer = await client.consumer("shop", "orders", { group: "billing", stopAtEnd: true });
  for await (const message of consumer) {
    console.log(message.offset, message.payload.toString(), message.headers);
  }
} finally {
  await client.close(); // closes its producers and consumers first
}
