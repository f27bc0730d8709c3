"""A WSGI service that stores each request's body: `gunicorn --preload --workers 2 web_gunicorn:app`."""

import functools
import os
from wsgiref.types import StartResponse, WSGIEnvironment

import lurcher

# Workers are separate processes, so they need a server rather than `embedded:`.
URL = os.environ["LURCHER_URL"]

# With --preload this runs once, before the fork. The client may stay open, but only this process can use it.
client = lurcher.connect(URL)
client.ensure_topic("shop", "orders", partitions=3)


@functools.cache
def producer() -> lurcher.Producer:
    """Each worker connects for itself, at its first request. Its exit closes the client."""
    return lurcher.connect(URL).producer("shop", "orders")


def app(request: WSGIEnvironment, respond: StartResponse) -> list[bytes]:
    try:
        receipt = producer().send(request["wsgi.input"].read(), timeout=20)
    except lurcher.LurcherError as error:
        respond("400 Bad Request" if isinstance(error, ValueError) else "503 Service Unavailable", [])
        return [str(error).encode()]
    respond("201 Created", [])
    return [f"{receipt.partition} {receipt.offset}".encode()]
