"""Reads a topic's partitions in a pool of processes: `python process_pool.py fork`, or `spawn`."""

import multiprocessing
import os
import sys

import lurcher

URL = os.environ["LURCHER_URL"]


def total(partition: int) -> int:
    # A client belongs to one process, so each worker makes its own. Messages and errors can be pickled.
    with (
        lurcher.connect(URL) as client,
        client.consumer("shop", "amounts", partitions=[partition], stop_at_end=True) as consumer,
    ):
        return sum(int(message.payload) for message in consumer)


if __name__ == "__main__":
    with lurcher.connect(URL) as client:
        topic = client.ensure_topic("shop", "amounts", partitions=4)
        with client.producer("shop", "amounts") as producer:
            for amount in range(1, 1001):
                producer.enqueue(str(amount), key=f"customer-{amount % 50}")
        with multiprocessing.get_context(sys.argv[1]).Pool(2) as pool:
            totals = pool.map(total, range(topic.partitions))
        print(client.get_topic("shop", "amounts").messages, "messages add up to", sum(totals))
