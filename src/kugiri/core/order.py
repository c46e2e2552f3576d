"""What the generator is asked for."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kugiri.core.genre import Genre
    from kugiri.core.grid import Grid
    from kugiri.core.level import Level


@dataclass(frozen=True)
class Order:
    """A kind of puzzle to make."""

    genre: Genre
    grid: Grid
    level: Level
    symmetric: bool = False
    """The clues stand in the same cells after half a turn."""
    unknowns: bool = False
    """Some numbers are not told."""
