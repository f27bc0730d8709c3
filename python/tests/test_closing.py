import gc
import logging
import queue

import pytest
from conftest import PATIENCE, payloads, repeat

import lurcher
from lurcher import _native

RACE = """
    from concurrent.futures import ThreadPoolExecutor

    for attempt in range(ATTEMPTS):
        client = lurcher.connect(f"embedded:{attempt}")
        client.ensure_topic("shop", "orders")
        producer, consumer = client.producer("shop", "orders", buffer_bytes=50_000), client.consumer("shop", "orders")
        read, busy = [], threading.Event()

        def again(call):
            count = 0
            try:
                while True:
                    call()
                    count += 1
            except lurcher.ClosedError:
                return count

        def receive():
            read.append(next(consumer))
            busy.set()

        with ThreadPoolExecutor(6) as pool:
            calls = [lambda: producer.enqueue("a"), lambda: producer.send("a"), receive, client.ping]
            loops = [pool.submit(again, call) for call in calls]
            busy.wait()
            for closing in [pool.submit(client.close), pool.submit(client.close)]:
                closing.result()
            enqueued, sent, *_ = [loop.result() for loop in loops]
        assert {message.payload for message in read} == {b"a"}
        with lurcher.connect(f"embedded:{attempt}") as client:
            assert client.get_topic("shop", "orders").messages == enqueued + sent
"""


def test_calls_that_race_with_two_closes_end_as_closed_and_accepted_messages_are_stored(script):
    assert script(RACE.replace("ATTEMPTS", str(repeat(20)))).finish(repeat(20)) == ("", "")


def test_a_handler_can_close_its_consumer_and_keep_its_message(script):
    output, _ = script("""
        client = lurcher.connect(url)
        client.producer(*topic).send_batch([lurcher.Message("a", headers={"n": 1}), "b"])
        consumer = client.consumer(*topic)
        try:
            for message in consumer:
                consumer.close()
                client.close()
        except lurcher.ClosedError as error:
            print("consumer" in str(error), message.payload, message.headers)
    """).finish()
    assert output == "True b'a' {'n': 1}\n"


def test_a_failed_close_does_not_mask_the_exception_that_caused_it(server, remote, topic):
    producer = remote.producer(*topic, delivery_timeout=0.2)

    def work():
        with producer:
            producer.enqueue("a")
            raise KeyError("mine")

    with server.frozen(), pytest.raises(KeyError) as caught:
        work()
    assert "Closing also failed" in caught.value.__notes__[0]


def test_a_forgotten_producer_is_flushed_with_a_warning(client):
    records = queue.SimpleQueue()
    handler = logging.Handler(logging.WARNING)
    handler.emit = records.put
    logging.getLogger("lurcher").addHandler(handler)
    try:
        client.producer("shop", "orders").enqueue("a")
        while "producer was never closed" not in records.get(timeout=PATIENCE).getMessage():
            pass
    finally:
        logging.getLogger("lurcher").removeHandler(handler)
    with client.consumer("shop", "orders") as consumer:
        assert consumer.next(timeout=PATIENCE).payload == b"a"


def test_a_producer_keeps_a_forgotten_client_open(tmp_path):
    url = f"embedded:{tmp_path}"
    with lurcher.connect(url) as reader:
        reader.ensure_topic("shop", "orders")
        with lurcher.connect(url).producer("shop", "orders") as producer:
            producer.send("a")
        assert payloads(reader) == [b"a"]


def test_closing_frees_every_handle(client):
    gc.collect()
    before = _native.open_handles()
    opened = [client.producer("shop", "orders") for _ in range(20)] + [client.consumer("shop", "orders")]
    assert _native.open_handles() == before + 21
    for it in opened:
        it.close()
    assert _native.open_handles() == before
