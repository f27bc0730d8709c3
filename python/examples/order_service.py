"""A small order service: it takes orders, bills them, and keeps a total for each customer."""

import os
import threading

import lurcher


def take_order(producer: lurcher.Producer, customer: str, cents: int, headers: lurcher.Headers) -> None:
    try:
        producer.send(str(cents), key=customer, headers=headers, timeout=20)
    except lurcher.OutcomeUnknownError:
        print("may have been stored:", customer, cents)
    except lurcher.LurcherError as error:
        print("try again:" if error.retryable else "refused:", error.kind)


def bill(client: lurcher.Client) -> None:
    with client.consumer("shop", "orders", group="billing", commit="manual", stop_at_end=True) as consumer:
        for message in consumer:
            print("billed", message.key, int(message.payload), message.headers)
            consumer.commit(message)


def keep_totals(client: lurcher.Client) -> None:
    # splice: process
    def add(item: lurcher.WorkItem) -> None:
        total = int(item.state or 0) + int(item.payload)
        item.put(str(total))  # exactly once
        item.emit("shop", "totals", str(total), key=item.key)  # at least once

    client.process("shop", "orders", add, group="totals", state=True, concurrency=16, stop_at_end=True)
    # splice: end


def watch(client: lurcher.Client) -> None:
    # splice: events
    for event in client.events():  # or `async for`; it ends when the client closes
        if event.kind == "connection_lost":
            print(event.node, event.message)
    # splice: end


with lurcher.connect(os.environ.get("LURCHER_URL", "embedded:./data")) as client:
    threading.Thread(target=watch, args=(client,)).start()
    client.ensure_topic("shop", "orders", partitions=3, durability="persisted")
    client.ensure_topic("shop", "totals")

    with client.producer("shop", "orders", require_durability="persisted") as producer:
        for customer, cents in ("ann", 500), ("ann", 250), ("", 100):
            take_order(producer, customer, cents, {"source": "web"})
    bill(client)
    keep_totals(client)

    print("totals", [int(message.payload) for message in client.poll("shop", "totals", 0)])
    print("sent", next(topic for topic in client.metrics().topics if topic.topic == "orders").total.messages_sent)
