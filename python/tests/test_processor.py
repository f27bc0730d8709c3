"""The processor's handlers, on threads and in tasks."""

import asyncio
import contextlib
import inspect
import threading
import time
from datetime import UTC, datetime, timedelta

import pytest
from conftest import PATIENCE, payloads, stored, until

import lurcher

ORDERS = "shop", "orders"


@pytest.fixture
def url(tmp_path):
    return f"embedded:{tmp_path}"


@pytest.fixture
def client(url):
    with lurcher.connect(url) as client:
        for name in ("orders", "out"):
            client.ensure_topic("shop", name)
        yield client


@pytest.fixture(params=["threads", "asyncio"])
def process(request, client, url):
    """Runs a plain function as the handler of either API, to the end of the topic."""

    def process(handler, method="process", **options):
        options = {"group": "g", "stop_at_end": True, "retry_delay": 0.001} | options
        if request.param == "threads":
            return getattr(client, method)(*ORDERS, handler, **options)

        async def awaited(item):
            await asyncio.sleep(0)
            handler(item)

        return run(url, lambda client: getattr(client, method)(*ORDERS, awaited, **options))

    return process


def run(url, work):
    async def main():
        async with asyncio.timeout(PATIENCE), lurcher.aio.connect(url) as client:
            return await work(client)

    return asyncio.run(main())


def fill(client, count, keys=10):
    with client.producer(*ORDERS) as producer:
        producer.send_batch(lurcher.Message(str(n), key=str(n % keys)) for n in range(count))


def test_each_key_keeps_its_order_and_its_state_across_a_restart(client, process):
    def append(item):
        item.put((item.state or b"") + item.payload + b" ")
        item.emit("shop", "out", item.state, key=item.key, headers={"attempt": item.attempt})

    for _ in range(2):
        fill(client, 100)
        assert process(append, state=True).clean
    with client.consumer("shop", "out", stop_at_end=True) as consumer:
        last = {int(message.key): list(map(int, message.payload.split())) for message in consumer}
    assert last == {key: list(range(key, 100, 10)) * 2 for key in range(10)}


def test_handlers_run_at_once_up_to_the_limit(client, url):
    fill(client, 8, keys=8)
    together, threads = threading.Barrier(4, timeout=PATIENCE), set()

    def meet(item):
        threads.add(threading.current_thread())
        together.wait()

    assert client.process(*ORDERS, meet, group="a", concurrency=4, max_attempts=1, stop_at_end=True).clean
    assert len(threads) == 4
    for thread in threads:
        thread.join(PATIENCE)
        assert not thread.is_alive()

    async def main(client):
        together = asyncio.Barrier(4)
        return await client.process(*ORDERS, lambda item: together.wait(), group="b", concurrency=4, stop_at_end=True)

    assert run(url, main).clean


def test_an_exception_is_retried_and_logged_with_its_traceback_and_undoes_the_attempt(client, process, caplog):
    fill(client, 1)
    seen = []

    def stumble(item):
        seen.append((item.attempt, item.state))
        item.put("changed")
        item.emit("shop", "out", str(item.attempt))
        if item.attempt == 1:
            raise ValueError("not yet \ud800")
        if item.attempt == 2:
            item.put(3)

    assert process(stumble, state=True).clean
    assert seen == [(1, None), (2, None), (3, None)]
    assert payloads(client, "shop", "out") == [b"3"]
    until(lambda: "TypeError: state must be bytes-like or a str, not int" in caplog.text)
    assert "ValueError: not yet \\ud800" in caplog.text
    assert ", in stumble" in caplog.text


def test_an_exhausted_item_stops_the_processor_or_becomes_a_dead_letter(client, process):
    fill(client, 3)

    def divide(item):
        if 1 / int(item.payload) == 1:
            item.reject("too small")

    with pytest.raises(lurcher.HandlerFailedError, match="ZeroDivisionError"):
        process(divide, max_attempts=2, order="partition")
    assert process(divide, max_attempts=2, dead_letter_topic="out").clean
    assert sorted(payloads(client, "shop", "out")) == [b"0", b"1"]


def test_an_item_shows_its_own_changes_and_a_timer_fires_with_the_state(client, process):
    fill(client, 1)
    soon, late, seen = datetime.now(UTC), datetime.now(UTC) + timedelta(days=1), []

    def remind(item):
        if item.timer:
            seen.append((item.timer, item.message, item.payload, item.key, item.state, item.timers))
            item.delete()
            seen.append((item.state, item.timers))
            item.stop()
            return
        buffer = bytearray(b"kept")
        item.put(buffer)
        buffer[:] = b"lost"
        for name, due in [("soon", late), ("soon", soon), ("never", late), ("late", late)]:
            item.set_timer(name, due)
        item.cancel_timer("never")
        seen.append((item.state, [timer.name for timer in item.timers], repr(item)))

    assert process(remind, state=True, stop_at_end=False).clean
    message = "ReceivedMessage(partition=0, offset=0, key=b'0', payload=b'0')"
    assert seen == [
        (b"kept", ["late", "soon"], f"WorkItem(key=b'0', attempt=1, message={message})"),
        (
            lurcher.KeyTimer(name="soon", time=soon),
            None,
            b"",
            b"0",
            b"kept",
            [lurcher.KeyTimer(name="late", time=late)],
        ),
        (None, []),
    ]


def test_a_batch_has_one_item_a_key_and_fails_together_except_for_chosen_endings(client, process):
    fill(client, 60, keys=6)
    done, sizes = [], []

    def handle(items):
        assert len({item.key for item in items}) == len(items)
        sizes.append(len(items))
        if len(sizes) == 1:
            done.append(int(items[0].payload))
            items[0].reject("first")
            raise RuntimeError
        done.extend(int(items.pop().payload) for _ in range(len(items)))

    assert process(handle, "process_batches", batch_size=4, concurrency=1, on_exhausted="skip").clean
    assert sorted(done) == list(range(60))
    assert max(sizes) == 4


def test_a_handle_pauses_reports_and_abandons_a_handler_that_then_sees_it(client):
    started, released, items = threading.Event(), threading.Event(), []

    def hang(item):
        items.append(item)
        started.set()
        released.wait(PATIENCE)

    with client.processor(*ORDERS, hang, group="g") as processor:
        assert next(processor.events(timeout=PATIENCE)).kind == "assigned"
        processor.pause()
        fill(client, 1)
        assert processor.status().partitions[0].paused
        processor.resume()
        assert started.wait(PATIENCE)
        assert (processor.status().running, items[0].is_cancelled) == (1, False)
        report = processor.shutdown(timeout=0.5)
        assert (report.clean, report.abandoned, items[0].is_cancelled) == (False, 1, True)
        list(processor.events())
    released.set()
    assert stored(client, ORDERS) is None


def test_a_processor_that_nobody_holds_keeps_running(client):
    handled = threading.Event()
    client.processor(*ORDERS, lambda item: handled.set(), group="g")
    fill(client, 1)
    assert handled.wait(PATIENCE)


def test_a_handler_of_the_wrong_sort_finishes_nothing(client, url):
    fill(client, 1)

    async def coroutine(item):
        pass

    def generator(item):
        yield

    for handler, complaint in [(None, "NoneType"), (generator, "generator"), (coroutine, "lurcher.aio")]:
        with pytest.raises(TypeError, match=complaint):
            client.process(*ORDERS, handler, group="g")
    with pytest.raises(lurcher.HandlerFailedError, match=r"lurcher\.aio"):
        client.process(*ORDERS, lambda item: coroutine(item), group="g")
    with pytest.raises(lurcher.HandlerFailedError, match="generator"):
        client.process(*ORDERS, lambda item: generator(item), group="g")
    with pytest.raises(lurcher.HandlerFailedError, match="coroutine function"):
        run(url, lambda client: client.process(*ORDERS, inspect.isclass, group="g"))
    assert stored(client, ORDERS) is None


def test_a_cancellation_inside_a_coroutine_is_an_exception_like_any_other(client, url):
    fill(client, 1)
    attempts = []

    async def cancel(item):
        attempts.append(item.attempt)
        if item.attempt == 1:
            asyncio.current_task().cancel()
            await asyncio.sleep(PATIENCE)

    assert run(url, lambda client: client.process(*ORDERS, cancel, group="g", concurrency=1, stop_at_end=True)).clean
    assert attempts == [1, 2]


def test_cancelling_process_lets_the_running_handler_finish(client, url):
    fill(client, 2, keys=1)

    async def main(client):
        async def cancel(item):
            running.cancel()
            # Longer than the second that other objects get for closing after an interruption.
            await asyncio.sleep(1.5)

        running = asyncio.create_task(client.process(*ORDERS, cancel, group="g"))
        with contextlib.suppress(asyncio.CancelledError):
            await running
        return running.cancelled()

    assert run(url, main)
    assert stored(client, ORDERS) == 0


def test_the_end_of_the_loop_stops_a_processor_and_uses_up_no_attempt(client, url):
    fill(client, 1)

    async def main():
        started = asyncio.Event()

        async def hang(item):
            started.set()
            await asyncio.Event().wait()

        own = await lurcher.aio.connect(url)
        processor = await own.processor(*ORDERS, hang, group="g", max_attempts=1, dead_letter_topic="out")
        await started.wait()
        return own, processor

    own, processor = asyncio.run(main())
    assert asyncio.run(processor.wait_until_stopped(timeout=PATIENCE)).clean
    asyncio.run(own.close())
    assert (payloads(client, "shop", "out"), stored(client, ORDERS)) == ([], None)


def test_coroutines_that_never_wait_still_let_other_tasks_run(client, url):
    fill(client, 200, keys=1)
    others = []

    async def busy(item):
        others.append((asyncio.create_task(asyncio.sleep(0)), bool(others) and others[0][0].done()))
        time.sleep(0.001)

    assert run(url, lambda client: client.process(*ORDERS, busy, group="g", stop_at_end=True)).clean
    assert others[-1][1]
