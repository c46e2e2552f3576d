"""What a picture of a board shows, whichever back end draws it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from kugiri.core.answer import Answer, flattened
from kugiri.core.marks import Kind, Mark, border, link, shaded, white
from kugiri.core.puzzle import Puzzle


class Way(Protocol):
    """A candidate shape: the cells of a region, and the cells that it would shade."""

    @property
    def cells(self) -> Sequence[int]: ...

    @property
    def shaded(self) -> Sequence[int]: ...


@dataclass(frozen=True)
class Picture:
    """A board with marks on it. Owner marks have become the links and dots that show them."""

    puzzle: Puzzle
    marks: frozenset[Mark]
    fresh: frozenset[Mark]
    """Those of the marks that should stand out."""
    focus: frozenset[int]
    ways: tuple[Way, ...]

    def of_kind(self, kind: Kind, *, fresh: bool) -> list[tuple[int, ...]]:
        """The cells of each fresh, or each older, mark of a kind, in reading order."""
        marks = self.fresh if fresh else self.marks - self.fresh
        return sorted(mark.cells for mark in marks if mark.kind is kind)


def picture(
    puzzle: Puzzle,
    answer: Answer | None = None,
    *,
    marks: Iterable[Mark] = (),
    fresh: Iterable[Mark] = (),
    focus: Iterable[int] = (),
    ways: Iterable[Way] = (),
) -> Picture:
    """Describe a puzzle's clues with an answer, or with some marks and what to look at."""
    marks = [*marks, *(answer_marks(puzzle, answer) if answer else ())]
    fresh = list(fresh)
    every = _drawable(puzzle, marks + fresh)
    # A claim stands out even where its cell had a dot before.
    newer = (every - _drawable(puzzle, marks)) | _drawable(puzzle, fresh)
    return Picture(puzzle, every, newer, frozenset(focus), tuple(ways))


def answer_marks(puzzle: Puzzle, answer: Answer) -> list[Mark]:
    """The borders and shades that draw an answer."""
    region = flattened(answer)
    borders = [border(*edge) for edge in puzzle.grid.edges() if region[edge[0]] != region[edge[1]]]
    return borders + [shaded(cell) for cell in puzzle.grid.cells if region[cell] is None]


def _drawable(puzzle: Puzzle, marks: Iterable[Mark]) -> frozenset[Mark]:
    """The marks, with each claim as a dot, joined to whatever else its number has beside it."""
    drawn = set()
    owners: dict[int, int] = {}
    for mark in marks:
        if mark.kind is Kind.OWNER:
            owners |= dict.fromkeys(mark.cells, mark.cells[1])
        else:
            drawn.add(mark)
    for cell, number in owners.items():
        beside = puzzle.grid.neighbours[cell]
        drawn |= {white(cell), *(link(cell, each) for each in beside if owners.get(each) == number)}
    # A clue already says that its cell is not shaded.
    return frozenset(
        mark for mark in drawn if mark.kind is not Kind.WHITE or puzzle.clues[mark.cells[0]] is None
    )
