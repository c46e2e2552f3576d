"""Small pieces of English that every genre's hints are made of."""

from collections.abc import Sequence

from kugiri.core.puzzle import Puzzle

_NUMERALS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def spelled(count: int) -> str:
    """A count in words where it is small, so that it is not mistaken for a clue."""
    return _NUMERALS[count] if count < len(_NUMERALS) else str(count)


def counted(count: int, noun: str) -> str:
    """A count and its noun: `one shade`, `two shades`."""
    return f"{spelled(count)} {noun}{'' if count == 1 else 's'}"


def listed(phrases: Sequence[str]) -> str:
    """`a`, `a and b`, `a, b and c`."""
    return " and ".join(filter(None, (", ".join(phrases[:-1]), phrases[-1])))


def cell_at(puzzle: Puzzle, cell: int) -> str:
    """`the cell at row 1, column 2`."""
    return f"the cell at {puzzle.grid.name(cell)}"


def cells_at(puzzle: Puzzle, cells: Sequence[int]) -> str:
    """Any one of some cells, by their places if they are few."""
    if len(cells) > 2:
        return "a cell nearby"
    return "the cell at " + " or at ".join(map(puzzle.grid.name, cells))
