"""Runs a processor's handler on threads."""

import inspect
import logging
import threading
import types
from collections.abc import Callable
from typing import Any, TypeVar

from . import _native, _process, _workers
from ._errors import LurcherError
from ._item import Running, WorkItem, stop
from ._workers import NO_ENDING, Crew, Turn

P = TypeVar("P", bound=Running)

_NEEDS_ASYNCIO = "handler is asynchronous, so it needs a client from lurcher.aio.connect"


def starter(client: object, handler: Callable[[Any], object], *, batches: bool) -> Callable[[P], P]:
    """Checks a handler before its processor opens, and gives what then starts the workers."""
    _workers.check(handler)
    if inspect.iscoroutinefunction(handler):
        raise TypeError(_NEEDS_ASYNCIO)

    def start(processor: P) -> P:
        try:
            crew = Crew(client, processor, handler, batches)
            for number in range(crew.size):
                # The exit hook gives running handlers their time. Python would wait for ever for other threads.
                threading.Thread(target=_work, args=(crew,), name=f"lurcher-handler-{number}", daemon=True).start()
        except BaseException:
            stop(processor)
            raise
        return processor

    return start


def _work(crew: Crew) -> None:
    request = _native.encode_work([], NO_ENDING, crew.most)
    try:
        while (items := crew.read(_native.work(crew.processor._handle, request))) is not None:
            this = Turn(crew)
            ending = _handle(this, items)
            if this.closes:
                crew.settle(items, ending)
                items = []
            for target in this.closes:
                target.close()
            request = _native.encode_work(items, ending, crew.most)
    except LurcherError as error:
        _process.log(logging.ERROR, f"a processor's worker has ended: {error}")
    finally:
        stop(crew.processor)


def _handle(this: Turn, items: list[WorkItem]) -> bytes:
    """Calls the handler, and gives the ending that this adds to its items' effects."""
    _workers.turn.set(this)
    try:
        result = this.crew.call_handler(items)
    except BaseException as error:
        if not isinstance(error, Exception):
            stop(this.crew.processor)
        return _workers.threw(error)
    finally:
        this.is_over = True
    # The body of either has not run, so the item must not count as finished.
    if isinstance(result, types.CoroutineType):
        result.close()
        return _workers.misfit(_NEEDS_ASYNCIO)
    if isinstance(result, types.GeneratorType | types.AsyncGeneratorType):
        return _workers.misfit(_workers.NO_GENERATOR)
    return NO_ENDING
