"""Ctrl-C and other threads during a wait, in real processes."""

import signal
import time

import pytest


@pytest.mark.parametrize("call", ["lurcher.connect(url, timeout=600)", "next(consumer)", "producer.flush()"])
def test_ctrl_c_interrupts_a_wait_and_close_still_works(script, server, call):
    program = script(f"""
        client = lurcher.connect(url, timeout=600)
        client.ensure_topic("shop", "empty")
        producer, consumer = client.producer(*topic), client.consumer("shop", "empty")
        print("open")
        input()
        producer.enqueue("a")
        for _ in range(10):
            try:
                print("waiting")
                {call}
            except KeyboardInterrupt:
                print("interrupted")
        input()
        client.close()
    """)
    program.expect("open")
    with server.frozen():
        program.proceed()
        for n in range(10):
            program.expect("waiting")
            # Varies where in the call the signal lands; the outcome must be the same anywhere.
            time.sleep(n * 0.01)
            program.send_signal(signal.SIGINT)
            program.expect("interrupted")
    program.proceed()
    program.finish()


def test_ctrl_c_leaves_asyncio_blocks_on_a_frozen_server_and_reports_the_loss(script, server):
    program = script("""
        async def main():
            async with lurcher.aio.connect(url) as client, client.producer(*topic, delivery_timeout=600) as producer:
                print("open")
                input()
                await producer.enqueue("a")
                print("waiting")
                await producer.flush()

        try:
            asyncio.run(main())
        except KeyboardInterrupt:
            print("interrupted")
    """)
    program.expect("open")
    with server.frozen():
        program.proceed()
        program.expect("waiting")
        program.send_signal(signal.SIGINT)
        output, errors = program.finish()
    assert output == "interrupted\n"
    assert "closing after CancelledError failed" in errors


@pytest.mark.parametrize("call", ["lurcher.aio.connect(url, timeout=600)", "anext(consumer)", "producer.flush()"])
def test_ctrl_c_interrupts_an_awaited_call_and_close_still_works(script, server, call):
    program = script(f"""
        async def open_all():
            client = await lurcher.aio.connect(url, timeout=600)
            await client.ensure_topic("shop", "empty")
            return client, await client.producer(*topic), await client.consumer("shop", "empty")

        async def wait():
            await producer.enqueue("a")
            asyncio.get_running_loop().call_soon(print, "waiting")
            await {call}

        client, producer, consumer = asyncio.run(open_all())
        print("open")
        input()
        try:
            asyncio.run(wait())
        except KeyboardInterrupt:
            print("interrupted")
        input()
        asyncio.run(client.close())
    """)
    program.expect("open")
    with server.frozen():
        program.proceed()
        program.expect("waiting")
        program.send_signal(signal.SIGINT)
        program.expect("interrupted")
    program.proceed()
    program.finish()


def test_a_thread_ticks_while_others_wait_on_a_frozen_server(script, server):
    program = script("""
        from concurrent.futures import ThreadPoolExecutor

        client = lurcher.connect(url, timeout=600)
        producer, consumer = client.producer(*topic), client.consumer(*topic)
        print("open")
        input()
        calls = [client.ping, lambda: producer.send("a"), consumer.next, lambda: lurcher.connect(url).close()]
        with ThreadPoolExecutor(len(calls)) as pool:
            waiting = [pool.submit(call) for call in calls]
            # The calls cannot end before the thaw, so this loop ends only if they wait without the GIL.
            for _ in range(30):
                time.sleep(0.01)
            print("ticked", any(future.done() for future in waiting))
        print([future.exception() for future in waiting])
    """)
    program.expect("open")
    with server.frozen():
        program.proceed()
        program.expect("ticked False")
    assert program.finish()[0] == "[None, None, None, None]\n"
