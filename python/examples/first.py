import lurcher

with lurcher.connect("embedded:./data") as client:  # or "iggy://user:password@host:8090"
    client.ensure_topic("shop", "orders", partitions=3, durability="persisted")

    with client.producer("shop", "orders") as producer:
        producer.send(b"paid", key="customer-7")  # returns once it is on disk

    with client.consumer("shop", "orders", group="billing", stop_at_end=True) as consumer:
        for message in consumer:
            print(message.key, message.payload)
