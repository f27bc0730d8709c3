import pickle

import pytest
from conftest import payloads

import lurcher


def test_errors_have_a_type_a_kind_and_a_code_even_after_pickling(client):
    with pytest.raises(lurcher.AlreadyExistsError, match="shop") as caught:
        client.create_stream("shop")
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.kind, error.retryable, error.undelivered) == (lurcher.ErrorKind.ALREADY_EXISTS, False, [])
        assert error.code > 0
        assert error.message == str(error)


def test_an_application_can_raise_errors_in_its_own_tests():
    error = lurcher.NotFoundError("gone")
    assert (error.kind, error.message, error.code) == ("not_found", "gone", None)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("kafka://127.0.0.1", "kafka"),
        ("embedded:", "embedded"),
        ("iggy://root:hunter2@127.0.0.1:99999", "port"),
        ("iggy://root:hunter2@127.0.0.1:1?colour=blue", "colour"),
    ],
)
def test_a_bad_url_names_its_fault_and_not_the_password(url, cause):
    with pytest.raises(lurcher.InvalidArgumentError, match=cause) as caught:
        lurcher.connect(url)
    assert "hunter2" not in repr(caught.value)


def test_a_wrong_password_is_refused_and_not_shown(server):
    with pytest.raises(lurcher.UnauthenticatedError) as caught:
        lurcher.connect(f"iggy://{server.address}", username="root", password="hunter2")
    assert "hunter2" not in repr(caught.value)


def test_an_unknown_option_and_a_misspelt_durability_create_nothing(client):
    with pytest.raises(TypeError, match="durabilty"):
        client.ensure_topic("shop", "refunds", durabilty="persisted")
    with pytest.raises(lurcher.InvalidArgumentError, match="persistent"):
        client.ensure_topic("shop", "refunds", durability="persistent")
    with pytest.raises(lurcher.NotFoundError):
        client.get_topic("shop", "refunds")


@pytest.mark.parametrize(("size", "cause"), [(0, "empty"), (64_000_001, "64000001 bytes")])
def test_a_refused_payload_loses_nothing_that_was_accepted(client, size, cause):
    with client.producer("shop", "orders") as producer:
        producer.enqueue("before")
        for send in (producer.enqueue, producer.send, lambda payload: producer.send_batch(["refused too", payload])):
            with pytest.raises(lurcher.InvalidArgumentError, match=cause):
                send(bytes(size))
        producer.enqueue("after")
    assert payloads(client) == [b"before", b"after"]


def test_a_directory_in_use_by_another_process_is_a_conflict(server):
    with pytest.raises(lurcher.ConflictError, match="lurcher serve"):
        lurcher.connect(f"embedded:{server.folder}")


def test_undelivered_messages_come_back_whole_and_can_be_sent_again(server, remote, topic):
    headers = {"plain": 1, "typed": lurcher.HeaderValue.U8(2)}
    producer = remote.producer(*topic)
    with server.frozen():
        producer.enqueue("a", key="k", headers=headers, id=5)
        with pytest.raises(lurcher.DeliveryFailedError) as caught:
            producer.close(timeout=0.2)
    (lost,) = caught.value.undelivered
    assert (lost.message.payload, lost.message.key, lost.message.headers, lost.message.id) == (b"a", b"k", headers, 5)
    with remote.producer(*topic) as producer:
        producer.send_batch([lost.message])
    assert remote.poll(*topic, 0)[-1].typed_headers[1].value == headers["typed"]


def test_a_traceback_names_an_error_as_it_is_imported(client):
    with pytest.raises(lurcher.NotFoundError) as caught:
        client.get_stream("missing")
    assert caught.exconly().startswith("lurcher.NotFoundError: ")
