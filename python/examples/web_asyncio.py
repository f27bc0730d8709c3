"""An ASGI service that stores each request's body: `uvicorn web_asyncio:app`. FastAPI takes the same lifespan."""

import contextlib
import os
from collections.abc import AsyncIterator

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

import lurcher


@contextlib.asynccontextmanager
async def lifespan(app: Starlette) -> AsyncIterator[dict[str, object]]:
    async with lurcher.aio.connect(os.environ.get("LURCHER_URL", "embedded:./data")) as client:
        await client.ensure_topic("shop", "orders", partitions=3)
        async with client.producer("shop", "orders") as producer:
            yield {"producer": producer}


async def order(request: Request) -> Response:
    producer: lurcher.aio.Producer = request.state.producer
    try:
        # The sends of concurrent requests share batches.
        receipt = await producer.send(await request.body(), timeout=20)
    except lurcher.LurcherError as error:
        return Response(str(error), 400 if isinstance(error, ValueError) else 503)
    return Response(f"{receipt.partition} {receipt.offset}", 201)


app = Starlette(routes=[Route("/", order, methods=["POST"])], lifespan=lifespan)
