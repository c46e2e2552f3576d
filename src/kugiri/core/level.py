"""The four levels."""

from enum import StrEnum


class Level(StrEnum):
    """Which techniques a puzzle needs."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def rank(self) -> int:
        """The level's place from 0, for comparing: as strings, levels sort by alphabet."""
        return _RANKS[self]


_RANKS = {level: rank for rank, level in enumerate(Level)}
