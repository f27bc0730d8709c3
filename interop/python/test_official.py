"""The official Python SDK and ours, on one `lurcher serve`."""

import apache_iggy as iggy
import lurcher
import pytest
from servers import lurcher_serve, officially

HEADERS = {"source": "wëb", "paid": True, "total": -(2**63), "rate": 0.1, "raw": b"\x00\xff"}
KEYS = ["customer-7", "注文", "🐕", "k" * 255, *map(str, range(20))]
BIG_ID = 2**128 - 2


@pytest.fixture
def url():
    with lurcher_serve() as (url, _):
        yield url


async def create_and_send(client):
    await client.create_stream("shop")
    await client.create_topic("shop", "orders", 3, durability=iggy.Durability.PERSISTED)
    await client.send_messages("shop", "orders", 2, [iggy.SendMessage(b"paid", user_headers=HEADERS, id=BIG_ID)])
    await client.send_messages("shop", "orders", 2, [iggy.SendMessage(f"event {n}") for n in range(2500)])


def test_we_read_the_persisted_topic_that_the_official_sdk_wrote(url):
    officially(create_and_send, url)
    with lurcher.connect(url) as client:
        topic = client.get_topic("shop", "orders")
        assert (topic.durability, topic.consumer_offset_durability) == ("persisted", "replicated")
        with client.consumer("shop", "orders", group="billing", stop_at_end=True) as consumer:
            first, *rest = consumer
    assert (first.partition, first.payload, first.headers, first.id, first.key) == (2, b"paid", HEADERS, BIG_ID, None)
    assert [(message.offset, message.payload) for message in rest] == [(n + 1, b"event %d" % n) for n in range(2500)]


async def describe_and_consume(client, count):
    options = (await client.get_topic("shop", "orders")).options.to_scalar_dict()
    messages = []
    async for message in (await client.consumer_group("billing", "shop", "orders")).iter_messages():
        headers = message.user_headers()
        messages.append((message.payload(), message.id(), headers and headers.to_scalar_dict()))
        if len(messages) == count:
            return options, messages


def test_the_official_sdk_reads_the_persisted_topic_that_we_wrote(url):
    with lurcher.connect(url) as client:
        client.ensure_topic("shop", "orders", durability="persisted", consumer_offset_durability="persisted")
        with client.producer("shop", "orders") as producer:
            producer.send(b"paid", key="customer-7", headers=HEADERS, id=BIG_ID)
            for n in range(2500):
                producer.enqueue(f"event {n}")
    options, (first, *rest) = officially(describe_and_consume, url, 2501)
    assert options == {"durability": "persisted", "consumer_offset_durability": "persisted"}
    assert first == (b"paid", BIG_ID, {"lurcher-key": b"customer-7", **HEADERS})
    assert [payload for payload, _, _ in rest] == [b"event %d" % n for n in range(2500)]


async def send_by_key(client):
    for key in KEYS:
        await client.send_messages("shop", "orders", iggy.Partitioning.messages_key(key), [iggy.SendMessage(key)])


def test_a_key_picks_the_same_partition_in_both_sdks(url):
    with lurcher.connect(url) as client:
        client.ensure_topic("shop", "orders", partitions=7)
        officially(send_by_key, url)
        with client.consumer("shop", "orders", stop_at_end=True) as consumer:
            theirs = {message.payload.decode(): message.partition for message in consumer}
        with client.producer("shop", "orders") as producer:
            assert {key: producer.send(key, key=key).partition for key in KEYS} == theirs
