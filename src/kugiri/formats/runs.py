"""The body of a link: a token for each clue, and a letter for each run of empty cells."""

from collections.abc import Callable, Iterable
from itertools import groupby

from kugiri.core.errors import PuzzleError
from kugiri.core.grid import Grid
from kugiri.core.puzzle import Clue
from kugiri.formats.reading import counted


def body_of(clues: Iterable[Clue], letters: str, token: Callable[[Clue], str]) -> str:
    """Spell cells. The first of the letters stands for one empty cell, the second for two."""
    body = ""
    for empty, run in groupby(clues, key=lambda clue: clue is None):
        if empty:
            longest, rest = divmod(len(list(run)), len(letters))
            body += letters[-1] * longest + (letters[rest - 1] if rest else "")
        else:
            body += "".join(map(token, run))
    return body


def too_long(grid: Grid) -> PuzzleError:
    """The refusal of a body that runs past its board."""
    return PuzzleError(f"the link's body is too long for its {grid} board")


def too_short(grid: Grid, covered: int, lost: str = "its end") -> PuzzleError:
    """The refusal of a body that stops early."""
    return PuzzleError(
        f"the link's body is short: it covers {counted(covered, 'cell')} of the {grid}"
        f" board's {grid.area}; perhaps {lost} was cut off"
    )
