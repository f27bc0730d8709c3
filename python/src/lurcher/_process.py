"""What Lurcher does once for a process: forwarding its logs, noticing a fork, and closing at exit."""

import atexit
import collections
import contextlib
import logging
import os
import sys
import threading
import time

from . import _native

logger = logging.getLogger("lurcher")

_LEVELS = (logging.ERROR, logging.WARNING, logging.INFO)
# How long the exit gives a slow log handler for single records.
_HANDLER_SECONDS = 2.0


def log(level: int, message: str) -> None:
    # A handler that raises must not stop later records, and there is nowhere left to report it.
    with contextlib.suppress(Exception):
        logger.log(level, "%s", message)


class _Forwarder(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="lurcher-logs", daemon=True)
        self.reader = _native.LogReader()
        self.backlog: collections.deque[tuple[int, str]] = collections.deque()

    def run(self) -> None:
        while records := self.reader.wait():
            self.backlog.extend(records)
            while record := self._take():
                log(_LEVELS[record[0]], record[1])

    def _take(self) -> tuple[int, str] | None:
        try:
            return self.backlog.popleft()
        except IndexError:
            return None

    def finish(self) -> None:
        """Logs what is left. Once a slow handler has had its time, it gets the rest as one record."""
        newest, deadline = self.reader.stop(), time.monotonic() + _HANDLER_SECONDS
        if self.is_alive():
            self.join(_HANDLER_SECONDS)
        rest = collections.deque([*iter(self._take, None), *newest])
        while rest and time.monotonic() < deadline:
            level, message = rest.popleft()
            log(_LEVELS[level], message)
        if wanted := [record for record in rest if logger.isEnabledFor(_LEVELS[record[0]])]:
            log(_LEVELS[min(wanted)[0]], "\n".join(message for _, message in wanted))


# By process id, so that a forked child finds none and starts its own.
_forwarders: dict[int, _Forwarder] = {}


def start() -> None:
    """Prepares this process for its first client."""
    forwarder = _Forwarder()
    if _forwarders.setdefault(os.getpid(), forwarder) is forwarder:
        # No thread can start once the interpreter is ending; the exit hook then reports the records.
        with contextlib.suppress(RuntimeError):
            forwarder.start()
            if "multiprocessing" in sys.modules and sys.modules["multiprocessing"].parent_process():
                threading.Thread(target=_finish_last, name="lurcher-exit", daemon=False).start()


def _finish_last() -> None:
    """Stands in for the exit hook in a child of `multiprocessing`, which joins its threads but skips `atexit`."""
    this = threading.current_thread()
    while others := [it for it in threading.enumerate() if it.is_alive() and not it.daemon and it is not this]:
        others[0].join()
    _finish()


@atexit.register
def _finish() -> None:
    forwarder = _forwarders.get(os.getpid())
    if forwarder is not None:
        _native.shutdown()
        forwarder.finish()
