"""A processor through Ctrl-C, a close from its handler, a fork, an exit and a kill, in real processes."""

import os
import signal
import subprocess
import sys

import pytest
from conftest import EXAMPLES, PATIENCE, Server, repeat, stored


@pytest.fixture(autouse=True)
def three_messages(remote, topic):
    with remote.producer(*topic) as producer:
        producer.send_batch(["a", "b", "c"])


# The handler ends only once the processor is stopping, so that it is the only one to run.
INTERRUPTED = {
    "threads": """
        def handle(item):
            print("handling")
            while item._processor.status().phase == "running":
                time.sleep(0.01)

        def main():
            with lurcher.connect(url) as client:
                client.process(*topic, handle, group="g")
    """,
    "asyncio": """
        async def handle(item):
            print("handling")
            while item._processor.status().phase == "running":
                await asyncio.sleep(0.01)

        async def run():
            async with lurcher.aio.connect(url) as client:
                await client.process(*topic, handle, group="g")

        def main():
            asyncio.run(run())
    """,
}


@pytest.mark.parametrize("flavour", INTERRUPTED)
def test_ctrl_c_lets_the_running_handler_finish_and_saves(script, remote, topic, flavour):
    program = script(f"""{INTERRUPTED[flavour]}
        try:
            main()
        except KeyboardInterrupt:
            print("interrupted")
    """)
    program.expect("handling")
    program.send_signal(signal.SIGINT)
    assert program.finish() == ("interrupted\n", "")
    assert stored(remote, topic) == 0


def test_a_second_ctrl_c_gives_up_on_a_stuck_handler(script, remote, topic):
    program = script("""
        def handle(item):
            print("handling")
            while item._processor.status().phase == "running":
                time.sleep(0.01)
            print("stuck")
            threading.Event().wait()

        try:
            with lurcher.connect(url) as client:
                client.process(*topic, handle, group="g", stop_timeout=600)
        except KeyboardInterrupt:
            print("interrupted")
    """)
    for line in ("handling", "stuck"):
        program.expect(line)
        program.send_signal(signal.SIGINT)
    output, errors = program.finish()
    assert output == "interrupted\n"
    assert "1 items were still running" in errors
    assert stored(remote, topic) is None


@pytest.mark.parametrize("target", ["client", "processor"])
@pytest.mark.parametrize("flavour", ["threads", "asyncio"])
def test_a_handler_can_close_its_processor_or_client_and_cannot_wait_for_itself(script, remote, topic, flavour, target):
    source = f"""
        async def main():
            async def handle(item):
                await opened.wait()
                try:
                    await processor.shutdown()
                except lurcher.ConflictError:
                    await {target}.close()
                    print(item.payload)

            client, opened = await lurcher.aio.connect(url), asyncio.Event()
            processor = await client.processor(*topic, handle, group="g", stop_timeout=600)
            opened.set()
            try:
                while True:
                    await asyncio.sleep(0.01)
                    {"await client.ping()" if target == "client" else "processor.status()"}
            except lurcher.ClosedError:
                print("closed")
            await client.close()

        asyncio.run(main())
    """
    if flavour == "threads":
        plain = {"async ": "", "await ": "", ".aio": "", "asyncio.Event": "threading.Event", "asyncio.run": ""}
        for old, new in (plain | {"asyncio.sleep": "time.sleep"}).items():
            source = source.replace(old, new)
    assert script(source).finish() == ("b'a'\nclosed\n", "")
    assert stored(remote, topic) == 0


def test_sys_exit_in_a_handler_stops_the_processor_and_finishes_nothing(script, remote, topic):
    output, errors = script("""
        print(lurcher.connect(url).process(*topic, lambda item: sys.exit("enough"), group="g").clean)
    """).finish()
    assert output == "True\n"
    assert "SystemExit: enough" in errors
    assert stored(remote, topic) is None


def test_a_forked_child_runs_none_of_its_parents_handlers_and_can_have_its_own(script, remote, topic):
    output, _ = script("""
        def fork(item):
            if (child := os.fork()) == 0:
                assert item.is_cancelled
                client.close()
                with lurcher.connect(url) as own:
                    seen = []
                    own.process(*topic, seen.append, group=f"child-{os.getpid()}", stop_at_end=True)
                print(len(seen))
                os._exit(0)
            print(item.payload, os.waitpid(child, 0)[1])

        with lurcher.connect(url) as client:
            print(client.process(*topic, fork, group="g", stop_at_end=True).clean)
    """).finish()
    assert output.splitlines() == ["3", "b'a' 0", "3", "b'b' 0", "3", "b'c' 0", "True"]
    assert stored(remote, topic) == 2


def test_exit_without_closing_lets_the_running_handler_finish_and_saves(script, remote, topic):
    for run in range(repeat(10)):
        _, errors = script(f"""
            def handle(item):
                started.set()
                while item._processor.status().phase == "running":
                    time.sleep(0.01)

            started = threading.Event()
            lurcher.connect(url).processor(*topic, handle, group="g{run}")
            started.wait()
        """).finish()
        assert (errors, stored(remote, topic, f"g{run}")) == ("", 0)


def test_exit_does_not_wait_for_ever_for_a_handler(script, remote, topic):
    _, errors = script("""
        def spin(item):
            started.set()
            while True:
                item.is_cancelled

        started = threading.Event()
        lurcher.connect(url).processor(*topic, spin, group="g")
        started.wait()
    """).finish()
    assert "1 items were still running" in errors
    assert stored(remote, topic) is None


def test_the_example_keeps_balances_exact_while_workers_are_killed(tmp_path):
    # Under protocol 0.11 a member leaves its group with its connection.
    with Server(tmp_path, options=["--protocol", "0.11"]) as server:
        command, settings = [sys.executable, EXAMPLES / "balances.py"], os.environ | {"LURCHER_URL": server.url}
        with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True, process_group=0) as example:
            try:
                verdict, repeats = example.communicate(timeout=5 * PATIENCE)[0].splitlines()
            finally:
                if example.poll() is None:
                    os.killpg(example.pid, signal.SIGKILL)
    assert verdict == "2000 payments, 5 workers killed, and every balance is exact"
    assert int(repeats.split()[0]) > 0, "no kill interrupted any work"
