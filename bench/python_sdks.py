"""Our Python SDK beside the official one, in turns on one server.

Each run is a fresh process on a fresh one-partition topic with the server's default durability. A timing starts once
the producer or consumer is open, and includes the last flush. Every run is checked for missing messages.
"""

import shutil
import statistics
import sys
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import apache_iggy as iggy
import lurcher
from servers import iggy_server, in_child, lurcher_serve, officially

PAYLOAD = b"x" * 100
BATCH = 1000
RUNS = 5


def our_enqueue(url: str, count: int) -> float:
    with lurcher.connect(url) as client, client.producer("bench", "run") as producer:
        start = time.perf_counter()
        for _ in range(count):
            producer.enqueue(PAYLOAD)
        producer.flush()
        return time.perf_counter() - start


async def their_enqueue(client: iggy.IggyClient, count: int) -> float:
    producer = await client.producer("bench", "run", mode=iggy.BackgroundProducerConfig())
    start = time.perf_counter()
    for _ in range(count):
        await producer.send_one(iggy.SendMessage(PAYLOAD))
    await producer.shutdown()
    return time.perf_counter() - start


def our_batches(url: str, count: int) -> float:
    with lurcher.connect(url) as client, client.producer("bench", "run") as producer:
        start = time.perf_counter()
        for _ in range(count // BATCH):
            producer.send_batch([PAYLOAD for _ in range(BATCH)])
        return time.perf_counter() - start


async def their_batches(client: iggy.IggyClient, count: int) -> float:
    start = time.perf_counter()
    for _ in range(count // BATCH):
        await client.send_messages("bench", "run", 0, [iggy.SendMessage(PAYLOAD) for _ in range(BATCH)])
    return time.perf_counter() - start


def our_iterator(url: str, count: int) -> float:
    with lurcher.connect(url) as client, client.consumer("bench", "run", group="readers", stop_at_end=True) as consumer:
        start, size = time.perf_counter(), 0
        for message in consumer:
            size += len(message.payload)
        assert size == count * len(PAYLOAD)
        return time.perf_counter() - start


async def their_iterator(client: iggy.IggyClient, count: int) -> float:
    on_a_timer = iggy.AutoCommit.Interval(timedelta(milliseconds=100))
    consumer = await client.consumer_group("readers", "bench", "run", batch_length=10_000, auto_commit=on_a_timer)
    start, size = time.perf_counter(), 0
    async for message in consumer.iter_messages():
        size += len(message.payload())
        if message.offset() == count - 1:
            break
    assert size == count * len(PAYLOAD)
    return time.perf_counter() - start


@dataclass
class Workload:
    name: str
    ours: Callable[[str, int], float]
    theirs: Callable[[iggy.IggyClient, int], Coroutine[Any, Any, float]]
    # Each side gets enough messages for a run of half a second or more.
    our_count: int
    their_count: int
    target: int
    reads: bool = False


WORKLOADS = [
    Workload("One call per message, buffered", our_enqueue, their_enqueue, 2_000_000, 10_000, 50),
    Workload("Group iterator", our_iterator, their_iterator, 2_000_000, 10_000, 50, reads=True),
    Workload("Batches of 1,000, sent", our_batches, their_batches, 2_000_000, 400_000, 3),
]


def rate(client: lurcher.Client, url: str, workload: Workload, ours: bool) -> float:
    count = workload.our_count if ours else workload.their_count
    client.ensure_topic("bench", "run")
    if workload.reads:
        our_batches(url, count)
    seconds = in_child(workload.ours, url, count) if ours else officially(workload.theirs, url, count)
    assert client.get_topic("bench", "run").messages == count, "messages are missing or repeated"
    client.delete_topic("bench", "run")
    return count / seconds


def main() -> None:
    real = sys.argv[1:] != ["lurcher"] and shutil.which("iggy-server")
    with iggy_server() if real else lurcher_serve() as url, lurcher.connect(url) as client:
        print(
            f"Server: {'iggy-server' if real else 'lurcher serve'}. Messages of 100 bytes a second, median of {RUNS}."
        )
        print(f"{'Workload':32}{'Official':>12}{'Lurcher':>12}{'Ratio':>10}{'Target':>8}")
        for workload in WORKLOADS:
            runs = [(rate(client, url, workload, False), rate(client, url, workload, True)) for _ in range(RUNS)]
            theirs, ours = (statistics.median(side) for side in zip(*runs, strict=True))
            print(
                f"{workload.name:32}{theirs:12,.0f}{ours:12,.0f}{ours / theirs:9.1f}x{workload.target:7}x", flush=True
            )


if __name__ == "__main__":
    main()
