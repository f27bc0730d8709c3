import contextlib
import os
import signal
import subprocess
import sys
import textwrap
import time
import uuid
from pathlib import Path

import pytest

import lurcher

# Long enough for a very busy machine. Only a failing test waits this long.
PATIENCE = 60
EXAMPLES = Path(__file__).parents[1] / "examples"


def repeat(usual):
    """How often a repeated test repeats."""
    return int(os.environ.get("LURCHER_REPEAT", usual))


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)


class Server:
    """A `lurcher serve` of our own, on loopback."""

    def __init__(self, folder, address="127.0.0.1:0", options=()):
        binary = os.environ.get("LURCHER_BIN")
        if not binary:
            pytest.skip("set LURCHER_BIN to the lurcher binary, as `make test-python` does")
        self.folder = folder
        self.process = subprocess.Popen(
            [binary, "serve", "--dir", folder, "--listen", address, *options],
            env={**os.environ, "IGGY_ROOT_USERNAME": "root", "IGGY_ROOT_PASSWORD": "correct-horse"},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.address = self.process.stdout.readline().removeprefix("listening on ").strip()
        self.url = f"iggy://root:correct-horse@{self.address}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self.process:
            self.process.kill()

    @contextlib.contextmanager
    def frozen(self):
        self.process.send_signal(signal.SIGSTOP)
        os.waitpid(self.process.pid, os.WUNTRACED)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def own_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def client():
    """A client of a broker of its own, which has the topic shop/orders."""
    with lurcher.connect("embedded+temp:") as client:
        client.ensure_topic("shop", "orders")
        yield client


@pytest.fixture
def remote(server):
    with lurcher.connect(server.url) as client:
        yield client


@pytest.fixture
def topic(remote):
    """The stream and name of a new topic on the server."""
    name = uuid.uuid4().hex
    remote.ensure_topic("shop", name)
    return "shop", name


def payloads(client, stream="shop", topic="orders"):
    with client.consumer(stream, topic, stop_at_end=True) as consumer:
        return [message.payload for message in consumer]


def stored(client, topic, group="g"):
    """The group's offset in the first partition, if it has one."""
    with contextlib.suppress(lurcher.NotFoundError):
        return client.get_offset(*topic, 0, group=group)


class Script(subprocess.Popen):
    """A Python program in a process of its own, with `url`, `topic` and the usual modules at hand.

    `folder` is its working, home and temporary directory.
    """

    def __init__(self, source, url, topic, folder):
        start = (
            f"import asyncio, logging, os, signal, sys, threading, time, lurcher\nurl, topic = {url!r}, {topic!r}\n"
            # A test run in the background inherits an ignored SIGINT.
            "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        )
        super().__init__(
            [sys.executable, "-u", "-c", start + textwrap.dedent(source)],
            cwd=folder,
            env=os.environ | {"HOME": str(folder), "TMPDIR": str(folder)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def expect(self, line):
        found = self.stdout.readline().strip()
        assert found == line, self.communicate(timeout=PATIENCE)

    def proceed(self):
        self.stdin.write("\n")
        self.stdin.flush()

    def finish(self, rounds=0):
        """Checks for a clean exit, and gives the rest of the output and the errors."""
        output, errors = self.communicate(timeout=PATIENCE + 5 * rounds)
        assert self.returncode == 0, errors
        return output, errors


@pytest.fixture
def script(server, topic, tmp_path):
    with contextlib.ExitStack() as stack:

        def start(source, url=server.url):
            process = stack.enter_context(Script(source, url, topic, tmp_path))
            stack.callback(process.kill)
            return process

        yield start
