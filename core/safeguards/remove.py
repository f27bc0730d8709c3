"""Shows that the tests can fail: takes each safeguard out of the source in turn, and requires a test to notice.

Each TOML file here lists safeguards:

    [[safeguard]]
    name = "the directory sync"
    file = "core/log/src/log/sync.rs"
    text = "source that occurs once in the file"
    without = "what stands in its place"
    test = "-p lurcher-log --test log"    # arguments of `cargo test`
"""

import argparse
import re
import shlex
import signal
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Safeguard:
    subject: str
    name: str
    file: str
    text: str
    without: str
    test: str

    def __str__(self) -> str:
        return f"{self.subject}: {self.name}"

    def is_in_place(self) -> bool:
        path = ROOT / self.file
        return path.is_file() and path.read_text().count(self.text) == 1

    def tests_that_notice(self) -> list[str]:
        path = ROOT / self.file
        source = path.read_text()
        try:
            path.write_text(source.replace(self.text, self.without))
            return failing_tests(self.test)
        finally:
            path.write_text(source)


def failing_tests(arguments: str) -> list[str]:
    run = subprocess.run(
        ["cargo", "test", "--locked", *shlex.split(arguments)], cwd=ROOT, capture_output=True, text=True, check=False
    )
    failed = re.findall(r"^test (\S+) +\.\.\. FAILED$", run.stdout, re.MULTILINE)
    if run.returncode and not failed:
        sys.exit(f"cargo test {arguments} did not run to its end:\n{run.stderr[-4000:]}")
    return failed


def load() -> list[Safeguard]:
    lists = sorted(Path(__file__).parent.glob("*.toml"))
    return [Safeguard(path.stem, **entry) for path in lists for entry in tomllib.loads(path.read_text())["safeguard"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("only", nargs="?", default="", help="take only those whose subject or name holds this text")
    parser.add_argument("--check", action="store_true", help="only check that each text is still in its file")
    options = parser.parse_args()
    chosen = [safeguard for safeguard in load() if options.only in str(safeguard)]
    if options.only and not chosen:
        sys.exit(f"no safeguard matches {options.only!r}")
    if moved := [f"{it}: its text is not in {it.file} exactly once" for it in chosen if not it.is_in_place()]:
        sys.exit("\n".join(moved))
    if options.check:
        return

    # An exit runs the `finally` that restores the source, which the signal's default would not.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    for arguments in dict.fromkeys(safeguard.test for safeguard in chosen):
        if failed := failing_tests(arguments):
            sys.exit(f"these fail with every safeguard in place: {', '.join(failed)}")
    unnoticed = 0
    for safeguard in chosen:
        failed = safeguard.tests_that_notice()
        unnoticed += not failed
        print(f"{safeguard}\n    {', '.join(failed) or 'NO TEST FAILED'}", flush=True)
    sys.exit(1 if unnoticed else 0)


if __name__ == "__main__":
    main()
