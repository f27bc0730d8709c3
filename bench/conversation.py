"""The driver's side of the conversation in README.md."""

import contextlib
import os
import select
import subprocess
import time
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parent.parent / "target/contenders"
PATIENCE = 120


@dataclass(frozen=True)
class Order:
    workload: str
    stream: str
    topic: str
    group: str
    messages: int
    size: int
    tasks: int


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    messages: int
    sum: int
    step_nanoseconds: list[int]


def cpu_seconds(pid: int) -> float:
    """Of all a process's threads, from the clock that clock_getcpuclockid(3) would name."""
    return time.clock_gettime(~pid << 3 | 2)


class Contender:
    """A running program, which keeps its connection and its warmed-up code between orders."""

    def __init__(self, name: str, process: subprocess.Popen[str]) -> None:
        self.name, self.pid, self._process = name, process.pid, process

    def give(self, order: Order) -> None:
        self._say(" ".join(map(str, astuple(order))))

    def run(self, order: Order) -> Run | None:
        """None means that the contender is unable to."""
        before = cpu_seconds(self.pid)
        self.give(order)
        word, *numbers = self.hear("done", "unable")
        if word == "unable":
            return None
        used = cpu_seconds(self.pid) - before
        self._say("next")
        nanoseconds, messages, total = map(int, numbers)
        return Run(nanoseconds / 1e9, used, messages, total, [int(step) for step in self.hear("steps")[1:]])

    def peak_bytes(self) -> int:
        status = Path(f"/proc/{self.pid}/status").read_text().split()
        return int(status[status.index("VmHWM:") + 1]) << 10

    def hear(self, *expected: str) -> list[str]:
        output = self._process.stdout
        assert output
        if not select.select([output], [], [], PATIENCE)[0]:
            raise SystemExit(f"{self.name} said nothing for {PATIENCE} s")
        words = output.readline().split()
        if not words or words[0] not in expected:
            raise SystemExit(f"{self.name} said {' '.join(words)[:200] or 'no more'!r} in place of {expected[0]!r}")
        return words

    def _say(self, line: str) -> None:
        print(line, file=self._process.stdin, flush=True)


@contextlib.contextmanager
def started(name: str, url: str) -> Iterator[Contender]:
    if not (PROGRAMS / name).exists():
        raise SystemExit(f"{name} is not built: run make contender-{name}")
    settings = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"} | {"LURCHER_URL": url}
    pipe = subprocess.PIPE
    with subprocess.Popen([PROGRAMS / name], stdin=pipe, stdout=pipe, text=True, env=settings) as process:
        try:
            contender = Contender(name, process)
            contender.hear("ready")
            yield contender
        finally:
            process.kill()
