"""What a route may ask for: the server's parts, the player's token, and the job queue."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from kugiri.server.daily import Dailies
from kugiri.server.database import Database
from kugiri.server.jobs import JobDiedError, Jobs, QueueFullError
from kugiri.server.records import Records
from kugiri.server.settings import Settings

T = TypeVar("T")

TOKEN_LENGTHS = range(32, 129)
TOKEN_HELP = "A player is a random token of 32 to 128 characters, chosen by the client."
CALLER_LEFT = 499


@dataclass(frozen=True)
class Parts:
    settings: Settings
    clock: Callable[[], float]
    database: Database
    records: Records
    dailies: Dailies
    jobs: Jobs


@dataclass(frozen=True)
class Queue:
    """The job queue as one request sees it: `await queue.run(function, argument, time_limit=9)`.

    The function must be importable, and its arguments and result must pickle. A PuzzleError that
    it raises becomes a 422.
    """

    request: Request
    jobs: Jobs

    async def run(self, function: Callable[..., T], *args: object, time_limit: float) -> T:
        return await self.wait(self.jobs.run(function, *args, time_limit=time_limit), time_limit)

    async def wait(self, work: Awaitable[T], time_limit: float) -> T:
        """Await work that uses the queue and keeps to a limit. Cancel it if the caller hangs up."""
        job = asyncio.ensure_future(work)
        hang_up = asyncio.ensure_future(self._hang_up())
        try:
            await asyncio.wait([job, hang_up], return_when=asyncio.FIRST_COMPLETED)
            if not job.done():
                raise HTTPException(CALLER_LEFT, "The request was cancelled.")
            return job.result()
        except QueueFullError:
            detail = "The server is busy with other puzzles. Try again in a moment."
            raise HTTPException(503, detail, {"Retry-After": "2"}) from None
        except JobDiedError:
            detail = "The work was interrupted. Try again in a moment."
            raise HTTPException(503, detail, {"Retry-After": "2"}) from None
        except TimeoutError:
            detail = f"This puzzle takes longer than the {time_limit:g} s that the server allows."
            raise HTTPException(422, detail) from None
        finally:
            job.cancel()
            hang_up.cancel()

    async def _hang_up(self) -> None:
        while (await self.request.receive())["type"] != "http.disconnect":
            pass


# These are coroutines because FastAPI would send a plain function through its thread pool.
async def _parts(request: Request) -> Parts:
    parts: Parts = request.app.state.parts
    return parts


async def _queue(request: Request) -> Queue:
    return Queue(request, (await _parts(request)).jobs)


async def _now_ms(request: Request) -> int:
    """Read on arrival, so that waiting for a thread or the database costs a player no time."""
    return round((await _parts(request)).clock() * 1000)


_bearer = HTTPBearer(auto_error=False, description=TOKEN_HELP)


async def _token(sent: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if sent is None or len(sent.credentials) not in TOKEN_LENGTHS:
        raise HTTPException(401, TOKEN_HELP, {"WWW-Authenticate": "Bearer"})
    return sent.credentials


Server = Annotated[Parts, Depends(_parts)]
JobQueue = Annotated[Queue, Depends(_queue)]
NowMs = Annotated[int, Depends(_now_ms)]
Token = Annotated[str, Depends(_token)]
