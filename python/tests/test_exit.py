"""Ending a process without closing anything."""

from conftest import repeat


def exits(script, source, count, **options):
    """Runs a program this often, two at a time, and gives each run's errors."""
    for done in range(0, count, 2):
        for program in [script(source, **options) for _ in range(min(2, count - done))]:
            yield program.finish()[1]


def test_exit_with_calls_in_flight_is_clean_and_flushes(script, remote, topic):
    source = """
        client = lurcher.connect(url)
        client.ensure_topic("shop", "empty")

        def ping():
            while True:
                client.ping()

        async def read():
            client = await lurcher.aio.connect(url)
            await anext(await client.consumer("shop", "empty"))

        consumer = client.consumer("shop", "empty")
        for work in (ping, lambda: next(consumer), lambda: asyncio.run(read())):
            threading.Thread(target=work, daemon=True).start()
        producer = client.producer(*topic)
        for n in range(1000):
            producer.enqueue("a")
    """
    for errors in exits(script, source, repeat(30)):
        assert "Traceback" not in errors
    assert remote.get_topic(*topic).messages == repeat(30) * 1000


def test_exit_on_a_frozen_server_ends_and_warns_of_unsent_messages(script, server):
    program = script("""
        client = lurcher.connect(url)
        producer = client.producer(*topic, delivery_timeout=600)
        print("open")
        input()
        producer.enqueue("a")
    """)
    program.expect("open")
    with server.frozen():
        program.proceed()
        assert "message" in program.finish()[1]


def test_exit_leaves_no_temporary_directory_of_a_client_that_is_open_opening_or_closing(script, tmp_path):
    source = """
        def reopen():
            while True:
                with lurcher.connect(url) as client:
                    client.ensure_topic(*topic)

        async def cancel():
            opening = asyncio.create_task(lurcher.aio.connect(url))
            await asyncio.sleep(0)
            opening.cancel()

        client = lurcher.connect(url)
        assert os.listdir()
        for _ in range(2):
            threading.Thread(target=reopen, daemon=True).start()
        time.sleep(os.getpid() % 50 / 1000)
        asyncio.run(cancel())
    """
    for errors in exits(script, source, repeat(20), url="embedded+temp:"):
        assert "Traceback" not in errors
    assert list(tmp_path.iterdir()) == []
