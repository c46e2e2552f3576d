"""Sashigane links of puzz.link, pzv.jp and the other sites that run pzprjs."""

import re
from urllib.parse import unquote

from kugiri.core.errors import PuzzleError
from kugiri.core.grid import Grid
from kugiri.core.puzzle import Clue, Puzzle
from kugiri.formats import runs
from kugiri.formats.meta import left_out
from kugiri.formats.reading import Reading, Written, quoted, whole_number
from kugiri.genres import GENRES

GENRE = GENRES["sashigane"]
VARIANT = (
    "the puzzle is flagged as a rule variant, which Kugiri cannot hold;"
    " it was read under the ordinary rules, which may not be the setter's"
)

_SITE = "https://puzz.link/p?"
_SYMBOLS = {".": "o", "g": "^", "h": "v", "i": "<", "j": ">", "@": "?", "%": "?"}
_LETTERS = {symbol: letter for letter, symbol in _SYMBOLS.items()}
_RUNS = "klmnopqrstuvwxyz"
_TOKEN = re.compile(r"-[0-9a-f]{2}|[0-9a-z.@%]")
_BODY = re.compile(r"[\w.@%+-]*")
_LARGEST = 255


def read(path: str) -> Reading:
    """Read what follows `sashigane/`: flags, columns, rows and the body."""
    parts = re.split("[&#?]", path, maxsplit=1)[0].split("/", 8)
    warnings: tuple[str, ...] = ()
    while len(parts) > 1 and not parts[0].isdigit():
        if parts.pop(0).startswith("v:"):
            warnings = (VARIANT,)
    columns, rows, tail = (*parts, "", "")[:3]
    grid = Grid(whole_number(columns, "the link's columns"), whole_number(rows, "the link's rows"))
    body = found[0] if (found := _BODY.match(tail)) else ""
    return finish(grid, _either_reading(body, grid) if tail else [None] * grid.area, warnings)


def finish(grid: Grid, clues: list[Clue], warnings: tuple[str, ...]) -> Reading:
    """Make the puzzle of cells that pzprjs wrote, which may hold what the rules do not know."""
    if "?" in clues:
        raise PuzzleError(
            f"the puzzle has a `?` at {grid.name(clues.index('?'))}, which Sashigane's rules"
            " do not have; replace it with a clue or remove it"
        )
    puzzle = Puzzle(GENRE, grid, tuple(clues), {})
    return Reading(puzzle, warnings=warnings + zero_warning(puzzle))


def write(puzzle: Puzzle) -> Written:
    """The puzzle's link. A final full stop gets a slash, or chat programs would cut it off."""
    accept(puzzle, "puzz.link")
    body = runs.body_of(puzzle.clues, _RUNS, _token)
    ending = "/" if body.endswith(".") else ""
    return Written(
        f"{_SITE}{GENRE.name}/{puzzle.width}/{puzzle.height}/{body}{ending}",
        left_out(puzzle.meta, {}, "a puzz.link link") + zero_warning(puzzle),
    )


def accept(puzzle: Puzzle, holder: str) -> None:
    """Refuse the genres that pzprjs does not have."""
    if puzzle.genre != GENRE:
        raise PuzzleError(f"{holder} has no {puzzle.genre.title}; convert to penpa, link or text")


def zero_warning(puzzle: Puzzle) -> tuple[str, ...]:
    """Kugiri and pzprjs judge a circled 0 differently."""
    if 0 not in puzzle.clues:
        return ()
    where = puzzle.grid.name(puzzle.clues.index(0))
    return (f"the 0 at {where} is a number to Kugiri, but a blank circle to puzz.link's checker",)


def _token(clue: Clue) -> str:
    if not isinstance(clue, int):
        return _LETTERS[str(clue)]
    if clue > _LARGEST:
        raise PuzzleError(f"a puzz.link link holds numbers up to {_LARGEST}, not {clue}")
    return f"{clue:x}" if clue < 16 else f"-{clue:x}"


def _either_reading(body: str, grid: Grid) -> list[Clue]:
    """`%2E` is an escaped circle, or an old-style `?` and two more cells. The count tells which."""
    try:
        return _clues(body, grid)
    except PuzzleError:
        if unquote(body) == body:
            raise
        return _clues(unquote(body), grid)


def _clues(body: str, grid: Grid) -> list[Clue]:
    clues: list[Clue] = []
    at = 0
    while at < len(body) and len(clues) < grid.area:
        if not (found := _TOKEN.match(body, at)):
            found_there = quoted(body[at : at + 3])
            raise PuzzleError(f"expected a cell in the link's body, found {found_there}")
        token, at = found[0], found.end()
        if token in _RUNS:
            clues += [None] * (_RUNS.index(token) + 1)
        else:
            clues.append(_SYMBOLS.get(token) or int(token.lstrip("-"), 16))
    if len(clues) > grid.area or body[at:].strip("."):
        raise runs.too_long(grid)
    if len(clues) < grid.area:
        lost = "a final `.` (a circle)" if len(clues) + 1 == grid.area else "its end"
        raise runs.too_short(grid, len(clues), lost)
    return clues
