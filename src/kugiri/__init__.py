"""Kugiri solves, explains and generates Santoitchi and Sashigane puzzles."""

from kugiri.core.errors import PuzzleError
from kugiri.core.puzzle import Puzzle
from kugiri.logic.check import check
from kugiri.logic.explain import explain
from kugiri.logic.solve import solve

__all__ = ["Puzzle", "PuzzleError", "check", "explain", "parse", "solve"]


def parse(text: str | bytes, genre: str | None = None) -> Puzzle:
    """Read one puzzle in any supported format, or raise PuzzleError."""
    from kugiri.formats.read import read_one

    return read_one(text, genre)
