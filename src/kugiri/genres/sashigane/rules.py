"""The rules of Sashigane, and a check that owes nothing to either solver."""

from collections.abc import Iterator

from kugiri.core.answer import Answer, Violation, flattened, regions
from kugiri.core.grid import Grid
from kugiri.core.puzzle import ARROWS, Clue, Puzzle

RULES = (
    "Divide the whole grid into L-shaped blocks, one cell wide. Each has a bend and two straight"
    " arms, which may differ in length.",
    "A circle stands on a bend. A number in it is the block’s count of cells.",
    "An arrow stands on the far end of an arm, and points toward the bend.",
    "A block may have no clue at all.",
)


def is_circle(clue: Clue) -> bool:
    """Whether a clue marks a bend."""
    return clue == "o" or isinstance(clue, int)


def bend_of(grid: Grid, block: list[int]) -> int | None:
    """The bend of a block, or None if the block is not an L."""
    places = {grid.at(cell) for cell in block}
    rows = range(min(row for row, _ in places), max(row for row, _ in places) + 1)
    columns = range(min(column for _, column in places), max(column for _, column in places) + 1)
    if len(rows) < 2 or len(columns) < 2:
        return None
    for row in (rows[0], rows[-1]):
        for column in (columns[0], columns[-1]):
            if places == {(row, each) for each in columns} | {(each, column) for each in rows}:
                return grid.cell(row, column)
    return None


def check(puzzle: Puzzle, answer: Answer) -> list[Violation]:
    """Every rule that an answer breaks."""
    grid = puzzle.grid
    unused = [cell for cell, block in enumerate(flattened(answer)) if block is None]
    found = [("unused-cell", unused, "Every cell must belong to a block.")] if unused else []
    for block in regions(answer):
        found += _faults(puzzle, block)
    return [Violation.at(grid, *fault) for fault in found]


def _faults(puzzle: Puzzle, block: list[int]) -> Iterator[tuple[str, list[int], str]]:
    bend = bend_of(puzzle.grid, block)
    if bend is None:
        yield "shape", block, "This block is not an L one cell wide."
        return
    for cell in block:
        clue = puzzle.clues[cell]
        if is_circle(clue) and cell != bend:
            yield "circle", [cell], "A circle must stand on the bend of its block."
        elif isinstance(clue, int) and clue != len(block):
            yield "size", block, f"This block has {len(block)} cells, but its circle says {clue}."
        elif isinstance(clue, str) and clue in ARROWS:
            joined = [way for way, other in enumerate(puzzle.grid.beside[cell]) if other in block]
            if joined != [ARROWS.index(clue)]:
                yield "arrow", [cell], "An arrow must end an arm, and point toward the bend."
