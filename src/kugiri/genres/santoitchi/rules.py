"""The rules of Santoitchi, and a check that owes nothing to either solver."""

from collections.abc import Iterator

from kugiri.core.answer import Answer, Violation, flattened, regions
from kugiri.core.puzzle import Puzzle

RULES = (
    "Shade some cells, but none with a number. No two shaded cells may share an edge.",
    "Divide the other cells into regions of exactly three, straight or bent. Regions may touch.",
    "Each region holds one number: how many different shaded cells share an edge with the region.",
    "A question mark stands for a number that is not told.",
)
REGION_SIZE = 3
UNKNOWN = "?"


def numbers(puzzle: Puzzle) -> list[int]:
    """The cells that hold a number, told or not."""
    return [cell for cell, clue in enumerate(puzzle.clues) if clue is not None]


def shade_total(puzzle: Puzzle) -> int:
    """How many shaded cells every answer has: all that the regions leave over."""
    return puzzle.grid.area - REGION_SIZE * len(numbers(puzzle))


def check(puzzle: Puzzle, answer: Answer) -> list[Violation]:
    """Every rule that an answer breaks."""
    grid = puzzle.grid
    shades = {cell for cell, region in enumerate(flattened(answer)) if region is None}
    found = [
        ("shaded-number", [cell], "A cell with a number is never shaded.")
        for cell in numbers(puzzle)
        if cell in shades
    ]
    found += [
        ("shades-touch", list(pair), "Two shaded cells may not share an edge.")
        for pair in grid.edges()
        if shades.issuperset(pair)
    ]
    for region in regions(answer):
        found += _faults(puzzle, region, shades)
    return [Violation.at(grid, *fault) for fault in found]


def _faults(
    puzzle: Puzzle, region: list[int], shades: set[int]
) -> Iterator[tuple[str, list[int], str]]:
    neighbours = puzzle.grid.neighbours
    if len(region) != REGION_SIZE:
        yield "region-size", region, f"A region must have three cells; this has {len(region)}."
    elif any(set(region).isdisjoint(neighbours[cell]) for cell in region):
        yield "region-split", region, "The three cells of a region must be joined by their edges."
    clues = [puzzle.clues[cell] for cell in region if puzzle.clues[cell] is not None]
    touched = len({other for cell in region for other in neighbours[cell]} & shades)
    if not clues:
        yield "no-number", region, "This region holds no number."
    elif len(clues) > 1:
        yield "many-numbers", region, "This region holds more than one number."
    elif clues[0] not in (UNKNOWN, touched):
        cells = "cell" if touched == 1 else "cells"
        text = f"This region touches {touched} shaded {cells}, but its number is {clues[0]}."
        yield "count", region, text
