"""The routes of the setter's desk: verdicts and advice, reading, converting and printing."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from kugiri.core.marks import Kind
from kugiri.drawing.paper import Paper
from kugiri.formats.write import LOCAL_SITE, Format
from kugiri.server import desk_tasks as tasks
from kugiri.server.desk_tasks import Converted, Figure, Readings
from kugiri.server.routes.puzzles import GRACE_SECONDS, Source
from kugiri.server.services import JobQueue, Queue

T = TypeVar("T")

router = APIRouter(tags=["desk"])

SOLVE_SECONDS = 10
ADVICE_SECONDS = 20
FILE_SECONDS = 30
BOOK_SECONDS = 120
MAX_BOOK_PUZZLES = 100

_BYTES = {"schema": {"type": "string", "format": "binary"}}
_ANY_FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": _BYTES}}}
_MEDIA = {Figure.SVG: "image/svg+xml", Figure.PNG: "image/png", Figure.PDF: "application/pdf"}


class DrawnMark(BaseModel):
    kind: Kind
    cells: list[tuple[int, int]] = Field(min_length=1, max_length=2)


class Conversion(Source):
    to: Format
    marks: list[DrawnMark] = Field([], description="A solver's marks, which only pzprv3 holds.")
    site: str = Field(LOCAL_SITE, max_length=2_000, description="Where a Kugiri link leads.")


class Rendering(Source):
    to: Figure


class Booklet(BaseModel):
    puzzles: Annotated[list[str], Field(min_length=1, max_length=MAX_BOOK_PUZZLES)]
    title: str = ""
    author: str = ""
    paper: Paper = Paper.A4


async def _think(queue: Queue, task: Callable[[str, float], T], source: Source, limit: float) -> T:
    return await queue.run(task, source.puzzle, limit, time_limit=limit + GRACE_SECONDS)


def _file_of(*media: str) -> dict[str, Any]:
    content = dict.fromkeys(media, _BYTES)
    return {"response_class": Response, "responses": {200: {"content": content}}}


@router.post("/solve")
async def solve(queue: JobQueue, source: Source) -> dict[str, Any]:
    """The verdict, as `kugiri solve --json` prints it."""
    return await _think(queue, tasks.verdict, source, SOLVE_SECONDS)


@router.post("/advice/level")
async def level(queue: JobQueue, source: Source) -> dict[str, Any]:
    """`level`: null unless the techniques finish the puzzle in time."""
    return await _think(queue, tasks.level, source, ADVICE_SECONDS)


@router.post("/advice/shared")
async def shared(queue: JobQueue, source: Source) -> dict[str, Any]:
    """`marks`: what all answers have in common."""
    return await _think(queue, tasks.shared, source, ADVICE_SECONDS)


@router.post("/advice/conflict")
async def conflict(queue: JobQueue, source: Source) -> dict[str, Any]:
    """`cells` and `text`: a minimal set of clues that no answer meets."""
    return await _think(queue, tasks.conflict, source, ADVICE_SECONDS)


@router.post("/advice/suggestion")
async def suggestion(queue: JobQueue, source: Source) -> dict[str, Any]:
    """`suggestion`: null, or the changed puzzle's `code`, whether it is `unique`, and `text`."""
    return await _think(queue, tasks.suggestion, source, ADVICE_SECONDS)


@router.post("/advice/redundant")
async def redundant(queue: JobQueue, source: Source) -> dict[str, Any]:
    """`cells`: the clues of which any one can go, leaving the answer unique."""
    return await _think(queue, tasks.redundant, source, ADVICE_SECONDS)


@router.post("/read", openapi_extra=_ANY_FILE)
async def read(queue: JobQueue, request: Request, genre: str | None = None) -> Readings:
    """Each puzzle of a file in any format, or the error in its place."""
    return await queue.run(tasks.read, await request.body(), genre, time_limit=FILE_SECONDS)


@router.post("/convert")
async def convert(queue: JobQueue, wish: Conversion) -> Converted:
    """The puzzle in another format, and what that format could not hold."""
    marks = [(mark.kind, mark.cells) for mark in wish.marks]
    arguments = (wish.puzzle, wish.to, marks, wish.site)
    return await queue.run(tasks.convert, *arguments, time_limit=FILE_SECONDS)


@router.post("/render", **_file_of(*_MEDIA.values()))
async def render(queue: JobQueue, wish: Rendering) -> Response:
    """A picture of the board."""
    picture = await queue.run(tasks.render, wish.puzzle, wish.to, time_limit=FILE_SECONDS)
    return Response(picture, media_type=_MEDIA[wish.to])


@router.post("/book", **_file_of(_MEDIA[Figure.PDF]))
async def book(queue: JobQueue, wish: Booklet) -> Response:
    """A book with answers at the back. Every puzzle must have exactly one."""
    arguments = (wish.puzzles, wish.title, wish.author, wish.paper, ADVICE_SECONDS)
    pdf = await queue.run(tasks.book, *arguments, time_limit=BOOK_SECONDS)
    return Response(pdf, media_type=_MEDIA[Figure.PDF])
