"""The shelves, and the loader of their charts from `charts/SHELF.txt`."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from kugiri.core.errors import PuzzleError
from kugiri.core.genre import Genre
from kugiri.core.grid import Grid
from kugiri.core.level import Level
from kugiri.core.puzzle import Puzzle
from kugiri.formats.read import read_all
from kugiri.genres import GENRES

FOLDER = Path(__file__).parent / "charts"
FURTHER_SHELVES = ((Grid(8, 8), 24), (Grid(10, 10), 24), (Grid(14, 14), 24))


@dataclass(frozen=True)
class Chart:
    """A puzzle with a lasting name."""

    id: str
    shelf: str
    level: Level
    puzzle: Puzzle


@dataclass(frozen=True)
class Shelf:
    """The charts of one genre and size."""

    genre: Genre
    grid: Grid
    classic: bool
    chart_ids: tuple[str, ...]

    @property
    def id(self) -> str:
        """The shelf's name, such as `sashigane-5x5`."""
        return f"{self.genre.name}-{self.grid}"

    @property
    def width(self) -> int:
        """The number of columns of its boards."""
        return self.grid.width

    @property
    def height(self) -> int:
        """The number of rows of its boards."""
        return self.grid.height

    @cached_property
    def charts(self) -> tuple[Chart, ...]:
        """Its charts in order, read from their file on first use."""
        found = []
        for reading in read_all((FOLDER / f"{self.id}.txt").read_bytes()):
            if isinstance(reading, PuzzleError):
                raise reading
            meta = reading.puzzle.meta
            found.append(Chart(meta["id"], self.id, Level(meta["level"]), reading.puzzle))
        return tuple(found)


@cache
def shelves() -> tuple[Shelf, ...]:
    """Every shelf: genre by genre, smallest boards first."""
    found = []
    for genre in GENRES.values():
        first = 1
        for grid, count in genre.classic_shelves + FURTHER_SHELVES:
            ids = tuple(f"{genre.name}-{number:03}" for number in range(first, first + count))
            found.append(Shelf(genre, grid, (grid, count) in genre.classic_shelves, ids))
            first += count
    return tuple(found)


def charts() -> list[Chart]:
    """Every chart, in the order of the shelves."""
    return [each for shelf in shelves() for each in shelf.charts]


def chart(chart_id: str) -> Chart | None:
    """The chart with an id, if there is one."""
    for shelf in shelves():
        if chart_id in shelf.chart_ids:
            return shelf.charts[shelf.chart_ids.index(chart_id)]
    return None
