"""What a processor's threads and its tasks have in common."""

import contextvars
import dataclasses
import inspect
import traceback
from collections.abc import Callable
from typing import Any

from . import _codecs, _native
from . import _postcard as pc
from ._errors import ConflictError
from ._item import Effect, Running, WorkItem, stop

# What a handler that returned adds to its items' effects.
NO_ENDING = b""

NO_GENERATOR = "handler must not be a generator; it sends messages with item.emit"


class Crew:
    """The workers of one processor."""

    def __init__(self, client: object, processor: Running, handler: Callable[[Any], Any], batches: bool) -> None:
        self.client, self.processor, self.handler, self.batches = client, processor, handler, batches
        limits = pc.Reader(_native.call(processor._handle, _codecs.ATTACH, bytes([batches]), None))
        self.size, self.most = limits.varint(), limits.varint()

    def read(self, data: bytes) -> list[WorkItem] | None:
        """The result of `work`."""
        items = _native.decode_work(data)
        return None if items is None else [WorkItem(self.processor, fields) for fields in items]

    def call_handler(self, items: list[WorkItem]) -> Any:
        return self.handler(items.copy() if self.batches else items[0])

    def settle(self, items: list[WorkItem], ending: bytes) -> None:
        """Hands items back without taking more."""
        _native.call(self.processor._handle, _codecs.WORK, _native.encode_work(items, ending, 0), None)


def threw(error: BaseException) -> bytes:
    report = traceback.TracebackException.from_exception(error)
    text = f"{type(error).__qualname__}: {report}".removesuffix(": ") + "\n" + "".join(report.format()).rstrip()
    return Effect.THREW + pc.BYTES.encode(text.encode(errors="backslashreplace"), "")


def misfit(reason: str) -> bytes:
    """The ending for a handler of the wrong sort, which no retry would mend."""
    return Effect.FAIL + pc.STRING.encode(reason, "")


def check(handler: object) -> None:
    if not callable(handler):
        raise pc.wrong_type("handler", "a function", handler)
    if inspect.isgeneratorfunction(handler) or inspect.isasyncgenfunction(handler):
        raise TypeError(NO_GENERATOR)


@dataclasses.dataclass(slots=True)
class Turn:
    """One call of a handler."""

    crew: Crew
    is_over: bool = False
    closes: tuple[Any, ...] = ()


turn: contextvars.ContextVar[Turn | None] = contextvars.ContextVar("lurcher.turn", default=None)


def _awaited_by(target: object) -> Turn | None:
    """The handler's call that this code is part of, if closing `target` would wait for that call."""
    this = turn.get()
    return this if this and not this.is_over and target in (this.crew.client, this.crew.processor) else None


def closes_later(target: object) -> bool:
    """Puts off a handler's close of its own processor or client until it has returned."""
    if this := _awaited_by(target):
        this.closes += (target,)
        stop(this.crew.processor)
    return this is not None


def refuse_own_handler(processor: object) -> None:
    if _awaited_by(processor):
        raise ConflictError("a handler cannot wait for its own processor, which waits for it; call stop or close")
