"""The soak program (soak/README.md). The lasting pair blocks, and each round's own runs in a new event loop."""

import asyncio
import os
import sys

import lurcher
from lurcher import _native

STREAM, URL = "python", os.environ["LURCHER_URL"]
MESSAGE = {"payload": b"x" * 100, "key": "key", "headers": {"source": "soak"}}


class Raises:
    """Like `pytest.raises`, without the memory that pytest would add."""

    def __init__(self, expected):
        self.expected = expected

    def __enter__(self):
        pass

    def __exit__(self, kind, error, traceback):
        assert kind is self.expected, f"expected {self.expected}, got {error!r}"
        return True


def exchange(client, producer, consumer):
    done = [producer.enqueue(**MESSAGE) for _ in range(240)]
    done += [producer.flush()] + [producer.send(**MESSAGE) for _ in range(10)]
    read = [next(consumer).payload for _ in range(250)]
    assert set(read) == {MESSAGE["payload"]}
    for _ in range(2):
        with Raises(lurcher.NotFoundError):
            client.get_topic(STREAM, "missing")
        with Raises(lurcher.LurcherTimeoutError):
            consumer.next(timeout=0.001)
    return len(done) + len(read) + 4


async def open_exchange_and_close(token):
    async with (
        lurcher.aio.connect(URL, token=token) as client,
        client.producer(STREAM, "passing") as producer,
        client.consumer(STREAM, "passing", group="soak") as consumer,
    ):
        done = [await producer.enqueue(**MESSAGE) for _ in range(240)]
        done += [await producer.flush()] + [await producer.send(**MESSAGE) for _ in range(10)]
        read = [(await anext(consumer)).payload for _ in range(250)]
        assert set(read) == {MESSAGE["payload"]}
        for _ in range(2):
            with Raises(lurcher.NotFoundError):
                await client.get_topic(STREAM, "missing")
            with Raises(TimeoutError):
                await asyncio.wait_for(consumer.next(), 0.001)
        await consumer.commit()
    return len(done) + len(read) + 4


with lurcher.connect(URL) as client:
    for topic in ("lasting", "passing"):
        client.ensure_topic(STREAM, topic)
    token = client.create_token(STREAM)
    with client.producer(STREAM, "lasting") as producer, client.consumer(STREAM, "lasting") as consumer:
        for _ in sys.stdin:
            calls = asyncio.run(open_exchange_and_close(token)) + exchange(client, producer, consumer)
            print("calls", calls, flush=True)
print("handles", _native.open_handles())
