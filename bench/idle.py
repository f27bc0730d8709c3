"""What a consumer costs while nothing arrives, and how soon it wakes."""

import random
import statistics
import threading
import time

import lurcher
from arena import STREAM
from conversation import Order, cpu_seconds, started
from servers import Server


def cost(server: Server, name: str, seconds: float) -> tuple[float, float]:
    """The shares of a core that a contender and the server use, while a group's member waits on an empty topic."""
    with lurcher.connect(server.url) as client:
        client.ensure_topic(STREAM, "idle")
    with started(name, server.url) as contender:
        contender.give(Order("iterate", STREAM, "idle", name, 1000, 100, 1))
        time.sleep(seconds / 5)
        before = cpu_seconds(contender.pid), cpu_seconds(server.pid)
        time.sleep(seconds)
        return (cpu_seconds(contender.pid) - before[0]) / seconds, (cpu_seconds(server.pid) - before[1]) / seconds


def server_alone(server: Server, seconds: float) -> float:
    before = cpu_seconds(server.pid)
    time.sleep(seconds)
    return (cpu_seconds(server.pid) - before) / seconds


def wake_seconds(server: Server, seconds: float) -> float:
    """The median time from the start of a send until an idle consumer in Python has the message."""
    pauses = [random.uniform(0.1, 0.2) for _ in range(1 + int(seconds / 0.15))]
    with lurcher.connect(server.url) as client:
        client.ensure_topic(STREAM, "wake")
        with client.producer(STREAM, "wake") as producer, client.consumer(STREAM, "wake", group="idle") as consumer:

            def send() -> None:
                for pause in pauses:
                    time.sleep(pause)
                    producer.send(str(time.perf_counter()))

            sender = threading.Thread(target=send)
            sender.start()
            waits = [time.perf_counter() - float(message.payload) for _, message in zip(pauses, consumer, strict=False)]
            sender.join()
    return statistics.median(waits)
