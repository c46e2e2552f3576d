"""Kugiri solves, explains and generates Santoitchi and Sashigane puzzles.

`__all__` is the whole public API.
"""

from random import randrange

from kugiri.core.errors import PuzzleError
from kugiri.core.level import Level
from kugiri.core.order import Order
from kugiri.core.puzzle import Puzzle
from kugiri.logic.check import check
from kugiri.logic.explain import explain
from kugiri.logic.solve import solve

__all__ = ["Puzzle", "PuzzleError", "check", "explain", "generate", "parse", "solve"]


def parse(text: str | bytes, genre: str | None = None) -> Puzzle:
    """Read one puzzle in any supported format, or raise PuzzleError."""
    from kugiri.formats.read import read_one

    return read_one(text, genre)


def generate(
    genre: str,
    width: int,
    height: int,
    level: str = "medium",
    seed: int | None = None,
    *,
    symmetric: bool = False,
    unknowns: bool = False,
) -> Puzzle:
    """Make a puzzle with one answer and exactly this level, or raise PuzzleError saying why not.

    Within a release, the same arguments and seed give the same puzzle.
    """
    from kugiri.genres import GENRES
    from kugiri.logic import generate as generator

    for kind, name, known in (("genre", genre, list(GENRES)), ("level", level, list(Level))):
        if name not in known:
            raise PuzzleError(f"expected a {kind} ({', '.join(known)}), found {name!r}")
    order = Order(GENRES[genre], generator.board(width, height), Level(level), symmetric, unknowns)
    return generator.generate(order, randrange(generator.SEEDS) if seed is None else seed)
