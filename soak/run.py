"""Runs soak programs side by side against one `lurcher serve`, and fails unless each levels off. See README.md."""

import argparse
import asyncio
import contextlib
import csv
import math
import os
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from pathlib import Path

from levels import Sample, levels, sample

ROUNDS_A_MINUTE = 110
CALLS_A_ROUND = 1000
FEWEST_ROUNDS = 30
# How long a program may take over one answer.
PATIENCE = 120


class ProgramError(Exception):
    """A program broke off, or did not do what a round asks."""


@dataclass
class Result:
    name: str
    samples: list[Sample] = field(default_factory=list)
    calls: int = 0
    seconds: float = 0
    handles: int | None = None
    failures: list[str] = field(default_factory=list)


@contextlib.asynccontextmanager
async def running(*command: str | Path, **settings: str) -> AsyncIterator[asyncio.subprocess.Process]:
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, env=os.environ | settings)
    try:
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def answer(process: asyncio.subprocess.Process, start: str) -> str:
    """The rest of the next line, which must have this start."""
    assert process.stdout
    line = (await asyncio.wait_for(process.stdout.readline(), PATIENCE)).decode()
    if not line.startswith(start):
        raise ProgramError(f"expected {start.strip()!r}, but it " + (f"printed {line!r}" if line else "ended"))
    return line.removeprefix(start).strip()


async def drive(process: asyncio.subprocess.Process, rounds: int, interval: float, result: Result) -> None:
    assert process.stdin
    start = time.monotonic()
    for number in range(rounds):
        await asyncio.sleep(start + number * interval - time.monotonic())
        process.stdin.write(b"round\n")
        if (calls := int(await answer(process, "calls "))) < CALLS_A_ROUND:
            raise ProgramError(f"a round made {calls} calls, not {CALLS_A_ROUND} or more")
        result.calls += calls
        result.samples.append(sample(process.pid))
        result.seconds = time.monotonic() - start
    process.stdin.close()
    result.handles = int(await answer(process, "handles "))
    if status := await asyncio.wait_for(process.wait(), PATIENCE):
        raise ProgramError(f"it ended with status {status}")


async def soak(program: Path, url: str, rounds: int, interval: float) -> Result:
    result = Result(program.name)
    try:
        async with running(program, LURCHER_URL=url) as process:
            await drive(process, rounds, interval, result)
    except (ProgramError, OSError, ValueError) as error:
        cause = f"no answer in {PATIENCE} s" if isinstance(error, TimeoutError) else error
        result.failures.append(f"after {len(result.samples)} rounds: {cause}")
        return result
    for level in levels(result.samples):
        if not level.is_flat:
            result.failures.append(f"{level.name} grew from {level.middle} to {level.last}, by over {level.allowance}")
    if result.handles:
        result.failures.append(f"handles still live at the end: {result.handles}")
    return result


async def soak_all(programs: list[Path], rounds: int, interval: float) -> list[Result]:
    login = {"IGGY_ROOT_USERNAME": "iggy", "IGGY_ROOT_PASSWORD": "secret"}
    with tempfile.TemporaryDirectory() as data:
        serve = (os.environ["LURCHER_BIN"], "serve", "--dir", data, "--listen", "127.0.0.1:0")
        async with running(*serve, **login) as server:
            url = "iggy://iggy:secret@" + await answer(server, "listening on ")
            return await asyncio.gather(*(soak(program, url, rounds, interval) for program in programs))


def report(results: list[Result], folder: Path) -> None:
    def row(name: str, *cells: object) -> None:
        print(f"{name:8}" + "".join(f"{cell:>{width}}" for cell, width in zip(cells, widths, strict=False)))

    widths = (8, 11, 9, 20, 11, 13, 9)
    row("", "Rounds", "Calls", "Seconds", "Memory, KiB", "Threads", "Descriptors", "Handles")
    folder.mkdir(parents=True, exist_ok=True)
    for it in results:
        with (folder / f"{it.name}.csv").open("w", newline="") as file:
            csv.writer(file).writerows([Sample._fields, *it.samples])
        ends = [] if it.handles is None else [*(f"{x.middle} -> {x.last}" for x in levels(it.samples)), it.handles]
        row(it.name, len(it.samples), f"{it.calls:,}", round(it.seconds), *ends)
    print(f"Medians of the middle third and the last. Every sample is in {folder}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    length = parser.add_mutually_exclusive_group(required=True)
    length.add_argument("--minutes", type=float, help="how long to run at the steady pace")
    length.add_argument("--rounds", type=int, help="how many rounds to run without a pause")
    parser.add_argument("--samples", type=Path, required=True, help="the folder for each program's samples")
    parser.add_argument("programs", type=Path, nargs="+")
    arguments = parser.parse_args()
    is_paced = arguments.rounds is None
    rounds = arguments.minutes * ROUNDS_A_MINUTE if is_paced else arguments.rounds
    if not FEWEST_ROUNDS <= rounds < math.inf:
        parser.error(f"a trend needs at least {FEWEST_ROUNDS} rounds, or 0.3 minutes")
    results = asyncio.run(soak_all(arguments.programs, math.ceil(rounds), 60 / ROUNDS_A_MINUTE if is_paced else 0))
    report(results, arguments.samples)
    if failures := [f"FAILED {it.name}: {failure}" for it in results for failure in it.failures]:
        sys.exit("\n".join(failures))


if __name__ == "__main__":
    main()
