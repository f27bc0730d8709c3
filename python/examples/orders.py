import lurcher

with lurcher.connect("embedded:./data") as client:  # or "iggy://user:password@host:8090"
    topic = client.ensure_topic("shop", "orders", partitions=3, durability="persisted")
    assert topic.durability == lurcher.Durability.PERSISTED

    with client.producer("shop", "orders") as producer:
        receipt = producer.send(b"paid", key="customer-7", headers={"source": "web"})  # acknowledged
        for n in range(100_000):
            producer.enqueue(f"event {n}", key=f"customer-{n % 50}")  # buffered
        producer.flush()  # all acknowledged, or raises

    with client.consumer("shop", "orders", group="billing", stop_at_end=True) as consumer:
        for message in consumer:
            print(message.partition, message.offset, message.key, message.payload, message.headers)
