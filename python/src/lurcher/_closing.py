"""How leaving a `with` block closes an object without hiding the exception that ended the block."""

import asyncio
import logging

from ._errors import LurcherError
from ._process import log


def timeout_after(leaving: BaseException | None) -> float | None:
    """Someone who interrupts a program should not have to wait for a server that has stopped answering."""
    return 1.0 if isinstance(leaving, KeyboardInterrupt | asyncio.CancelledError) else None


def report(failure: LurcherError, leaving: BaseException | None) -> None:
    if leaving is None:
        raise failure
    leaving.add_note(f"Closing also failed: {failure}")
    log(logging.WARNING, f"closing after {type(leaving).__name__} failed: {failure}")
