"""The processor beside a serial consumer, from Rust and from Python. It prints the table of docs/performance.md.

Each task is a fresh process on a fresh one-partition topic. A payload is the microseconds for which its handler sleeps.
"""

import argparse
import asyncio
import random
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import lurcher
from servers import in_child, lurcher_serve

TOPIC = "bench", "run"
STATE = b"x" * (10 << 10)
RUNS = 5


@dataclass
class Spans:
    """Each message's offset, and when its handler started and ended."""

    spans: list[tuple[int, float, float]] = field(default_factory=list)

    def handle(self, message: lurcher.ReceivedMessage | None) -> None:
        assert message
        start = time.perf_counter()
        if micros := int(message.payload):
            time.sleep(micros / 1e6)
        self.spans.append((message.offset, start, time.perf_counter()))

    async def handle_async(self, message: lurcher.ReceivedMessage | None) -> None:
        assert message
        start = time.perf_counter()
        if micros := int(message.payload):
            await asyncio.sleep(micros / 1e6)
        self.spans.append((message.offset, start, time.perf_counter()))

    def ends(self) -> list[float]:
        """In the order of the offsets, and counted from the first start."""
        first = min(start for _, start, _ in self.spans)
        return [end - first for _, _, end in sorted(self.spans)]


def serial(client: lurcher.Client, _: int) -> list[float]:
    spans = Spans()
    with client.consumer(*TOPIC, group="bench", stop_at_end=True) as consumer:
        for message in consumer:
            spans.handle(message)
    return spans.ends()


def parallel(client: lurcher.Client, concurrency: int) -> list[float]:
    spans = Spans()
    client.process(
        *TOPIC, lambda it: spans.handle(it.message), group="bench", concurrency=concurrency, stop_at_end=True
    )
    return spans.ends()


def send(client: lurcher.Client, keys: int) -> list[float]:
    """The time to send what `checkpoint` saves."""
    with client.producer(*TOPIC) as producer:
        producer.send("0")
        messages = [lurcher.Message(STATE, key=str(key)) for key in range(keys)]
        start = time.perf_counter()
        producer.send_batch(messages)
        return [time.perf_counter() - start]


def checkpoint(client: lurcher.Client, keys: int) -> list[float]:
    """The time to shut a processor down that has this many keys to save."""
    with (
        client.processor(*TOPIC, lambda it: it.put(STATE), group="bench", state=True, save_interval=3600) as processor,
        client.producer(*TOPIC) as producer,
    ):

        def reach(finished: int) -> None:
            while ((status := processor.status()).finished, status.checkpoints) != (finished, 1):
                time.sleep(0.005)

        # A processor's first save does not wait for the interval.
        producer.send("0", key="first")
        reach(1)
        producer.send_batch(lurcher.Message("0", key=str(key)) for key in range(keys))
        reach(keys + 1)
        start = time.perf_counter()
        report = processor.shutdown()
        seconds = time.perf_counter() - start
        assert report.clean
        assert processor.status().checkpoints == 2
        return [seconds]


def with_threads(url: str, task: str, number: int) -> list[float]:
    with lurcher.connect(url) as client:
        return {it.__name__: it for it in (serial, parallel, send, checkpoint)}[task](client, number)


def with_asyncio(url: str, task: str, concurrency: int) -> list[float]:
    async def main() -> None:
        async with lurcher.aio.connect(url) as client:
            if task == "parallel":
                await client.process(*TOPIC, handler, group="bench", concurrency=concurrency, stop_at_end=True)
            else:
                async with client.consumer(*TOPIC, group="bench", stop_at_end=True) as consumer:
                    async for message in consumer:
                        await spans.handle_async(message)

    async def handler(item: lurcher.WorkItem) -> None:
        await spans.handle_async(item.message)

    spans = Spans()
    asyncio.run(main())
    return spans.ends()


@dataclass
class Side:
    """One way of running the tasks."""

    name: str
    client: lurcher.Client
    run: Callable[[str, int], list[float]]

    def handled(self, task: str, concurrency: int, micros: Sequence[int], keys: int) -> list[float]:
        self.client.ensure_topic(*TOPIC)
        with self.client.producer(*TOPIC) as producer:
            producer.send_batch(lurcher.Message(str(it), key=str(n % keys)) for n, it in enumerate(micros))
        ends = self.run(task, concurrency)
        assert len(ends) == len(micros), "messages are missing or repeated"
        self.client.delete_stream(TOPIC[0])
        return ends

    def written(self, task: str, keys: int) -> float:
        # These are a checkpoint topic's options.
        self.client.ensure_topic(*TOPIC, durability="persisted", segment_size=8 << 20)
        (seconds,) = self.run(task, keys)
        stored = sum(topic.size_bytes for topic in self.client.list_topics(TOPIC[0]))
        assert keys * len(STATE) < stored < 1.1 * keys * len(STATE), f"{stored} bytes were stored"
        self.client.delete_stream(TOPIC[0])
        return seconds

    def row(self, workload: str, runs: int, measure: Callable[[bool], float], target: str = "") -> None:
        """Measures without the processor and with it, in turns."""
        pairs = [(measure(False), measure(True)) for _ in range(runs)]
        plain, ours = (statistics.median(side) for side in zip(*pairs, strict=True))
        ratio = f"{ours / plain:.2f}x the time" if target.startswith("at most") else f"{plain / ours:.2f}x"
        print(f"| {workload} | {self.name} | {plain * 1e3:,.0f} | {ours * 1e3:,.0f} | {ratio} | {target} |", flush=True)

    def rows(self, count: int, runs: int) -> None:
        def total(micros: list[int], keys: int) -> Callable[[bool], float]:
            return lambda ours: max(self.handled("parallel" if ours else "serial", 16, micros, keys))

        def latency(ours: bool) -> float:
            ends = self.handled("parallel" if ours else "serial", 4, [1_500_000] + [25_000] * 24, 25)
            return statistics.median_low(ends[1:])

        micros = random.Random(1).choices(range(5001), k=count)
        self.row(f"{count:,} messages of 0 to 5 ms, 1,000 keys", 1, total(micros, 1000), "at least 12x")
        self.row("The same, one key", 1, total(micros, 1), "at least 0.95x")
        self.row("Median latency behind a slow message", runs, latency, "at least 17x")
        self.row(f"{count * 10:,} messages that take no time", runs, total([0] * count * 10, 1000))
        # The core alone writes a checkpoint, so asyncio would add nothing.
        if "asyncio" not in self.name:
            name = "A checkpoint of 2,000 keys of 10 KiB"
            self.row(name, runs, lambda ours: self.written("checkpoint" if ours else "send", 2000), "at most 1.2x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rust", required=True, help="the program built from bench/processor")
    parser.add_argument("--messages", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=RUNS, help="for the short workloads")
    arguments = parser.parse_args()

    def with_rust(task: str, number: int) -> list[float]:
        output = subprocess.check_output([arguments.rust, url, task, str(number)], timeout=300)
        return [float(line) for line in output.split()]

    with lurcher_serve() as (url, _), lurcher.connect(url) as client:
        print("| Workload | From | Without, ms | Processor, ms | Ratio | Target |\n|---|---|---|---|---|---|")
        for side in (
            Side("Rust", client, with_rust),
            Side("Python, threads", client, lambda *task: in_child(with_threads, url, *task)),
            Side("Python, asyncio", client, lambda *task: in_child(with_asyncio, url, *task)),
        ):
            side.rows(arguments.messages, arguments.runs)


if __name__ == "__main__":
    main()
