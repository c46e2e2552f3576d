"""What stands in front of the routes: headers, the rate limit, and the shape of every refusal."""

import json
import logging
import math
from collections import Counter
from collections.abc import Callable, Mapping

import sqlalchemy as sa
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kugiri.core.errors import PuzzleError
from kugiri.server.headers import SECURITY_HEADERS
from kugiri.server.settings import MAX_BODY_BYTES

WINDOW_SECONDS = 60


class Problem(BaseModel):
    """The body of every refusal."""

    detail: str


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    # ASCII JSON, because a message may quote a lone surrogate, which UTF-8 cannot hold.
    return Response(json.dumps({"detail": detail}), status, headers, "application/json")


class AddHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SECURITY_HEADERS)
                headers.setdefault("cache-control", "no-store")
            await send(message)

        await self._app(scope, receive, send_with_headers)


class RateLimit:
    """Counts API requests by address, in whole minutes. Each minute forgets every address."""

    def __init__(self, app: ASGIApp, limit: int, clock: Callable[[], float]) -> None:
        self._app = app
        self._limit = limit
        self._clock = clock
        self._window = 0.0
        self._counts: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if path.startswith("/api/") and path != "/api/health" and (wait := self._wait(scope)):
            detail = f"More than {self._limit} requests a minute came from this address."
            await problem(429, detail, {"Retry-After": str(wait)})(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _wait(self, scope: Scope) -> int:
        window, passed = divmod(self._clock(), WINDOW_SECONDS)
        if window != self._window:
            self._window = window
            self._counts.clear()
        address = scope["client"][0] if scope.get("client") else ""
        self._counts[address] += 1
        return math.ceil(WINDOW_SECONDS - passed) if self._counts[address] > self._limit else 0


class BodyLimit:
    """Refuses a large body by its declared length, or else as it arrives.

    Starlette's own limit answers in plain text that does not name the limit.
    """

    DETAIL = f"A request may hold at most {MAX_BODY_BYTES:,} bytes."

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def receive_counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_BODY_BYTES:
                raise HTTPException(413, self.DETAIL)
            return message

        if int(dict(scope.get("headers", ())).get(b"content-length", 0)) > MAX_BODY_BYTES:
            await problem(413, self.DETAIL)(scope, receive, send)
        else:
            await self._app(scope, receive_counted, send)


def explain_errors(app: FastAPI) -> None:
    """Make every refusal a Problem."""

    @app.exception_handler(HTTPException)
    async def refused(_: Request, error: HTTPException) -> Response:
        return problem(error.status_code, error.detail, error.headers)

    @app.exception_handler(PuzzleError)
    async def bad_puzzle(_: Request, error: PuzzleError) -> Response:
        return problem(422, str(error))

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return problem(422, f"{'.'.join(map(str, first['loc']))}: {first['msg']}")

    @app.exception_handler(sa.exc.OperationalError)
    @app.exception_handler(sa.exc.TimeoutError)
    async def database_away(_: Request, error: Exception) -> Response:
        cause = getattr(error, "orig", error)
        logging.getLogger("uvicorn.error").error("The database did not answer: %s", cause)
        return problem(503, "The database did not answer.", {"Retry-After": "1"})
