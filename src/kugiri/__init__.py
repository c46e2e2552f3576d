"""Kugiri solves, explains and generates Santoitchi and Sashigane puzzles.

`__all__` is the whole public API.
"""

from kugiri.api import check, explain, generate, parse, solve
from kugiri.core.errors import PuzzleError
from kugiri.core.puzzle import Puzzle

__all__ = ["Puzzle", "PuzzleError", "check", "explain", "generate", "parse", "solve"]
