"""A puzzle as a choice of pieces that cover each cell once."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kugiri.core.answer import Answer


class Pieces(NamedTuple):
    """The pieces that the clues allow. A piece is an index, and a set of pieces is a bit set."""

    every: int
    covering: Sequence[int]
    """For each cell, the pieces that cover it."""
    clashing: Callable[[int], int]
    """The pieces that cannot stand in one answer with a piece. It is among them itself."""
    read: Callable[[Sequence[int]], Answer]
    """The answer that these pieces make."""
