"""The solver."""

from kugiri.core.puzzle import Puzzle
from kugiri.logic.verdict import Verdict
from kugiri.logic.verify import verify


def solve(puzzle: Puzzle, *, time_limit: float | None = None, count: int | None = None) -> Verdict:
    """Find whether a puzzle has one answer, several or none."""
    return verify(puzzle, time_limit=time_limit, count=count)
