"""Servers on loopback, and a way to run the official SDK beside them."""

import asyncio
import contextlib
import multiprocessing
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Coroutine, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import apache_iggy

T = TypeVar("T")

LOGIN = {"IGGY_ROOT_USERNAME": "iggy", "IGGY_ROOT_PASSWORD": "secret"}


class Server(NamedTuple):
    url: str
    pid: int


@contextlib.contextmanager
def _running(command: list[str], folder: str, settings: dict[str, str], stdout: int) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, cwd=folder, env=os.environ | LOGIN | settings, stdout=stdout, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@contextlib.contextmanager
def lurcher_serve() -> Iterator[Server]:
    """Runs the binary that LURCHER_BIN names."""
    command = [os.environ["LURCHER_BIN"], "serve", "--dir", "data", "--listen", "127.0.0.1:0"]
    with tempfile.TemporaryDirectory() as folder, _running(command, folder, {}, subprocess.PIPE) as process:
        assert process.stdout
        yield Server("iggy://iggy:secret@" + process.stdout.readline().split()[-1], process.pid)


@contextlib.contextmanager
def iggy_server() -> Iterator[Server]:
    """Runs the iggy-server on PATH with one shard."""
    settings = {
        "IGGY_SYSTEM_PATH": "data",
        "IGGY_TCP_ADDRESS": "127.0.0.1:0",
        "IGGY_SYSTEM_SHARDING_CPU_ALLOCATION": "1",
        "IGGY_SYSTEM_SHARDING_PIN_CORES": "false",
    } | {f"IGGY_{transport}_ENABLED": "false" for transport in ("HTTP", "QUIC", "WEBSOCKET")}
    with (
        tempfile.TemporaryDirectory() as folder,
        _running(["iggy-server"], folder, settings, subprocess.DEVNULL) as process,
    ):
        # The server writes the port that it was given into this file.
        config = Path(folder, "data/runtime/current_config.toml")
        while process.poll() is None:
            if config.exists() and (bound := re.search(r'\[tcp\][^\[]*address = "(.*:[1-9]\d*)"', config.read_text())):
                yield Server("iggy://iggy:secret@" + bound[1], process.pid)
                return
            time.sleep(0.02)
        raise RuntimeError("iggy-server did not start")


def in_child(function: Callable[..., T], *arguments: Any) -> T:
    """Calls a function in a fresh process, which is killed afterwards: the official SDK can crash at exit."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply_async(function, arguments).get(timeout=300)


def officially(work: Callable[..., Coroutine[Any, Any, T]], url: str, *arguments: Any) -> T:
    """Calls `work` with a logged-in client of the official SDK."""
    result: T = in_child(_with_official_client, work, url, *arguments)
    return result


def _with_official_client(work: Callable[..., Coroutine[Any, Any, T]], url: str, *arguments: Any) -> T:
    async def main() -> T:
        client = apache_iggy.IggyClient.from_connection_string(url + "?nodelay=true")
        await client.connect()
        return await work(client, *arguments)

    return asyncio.run(main())
