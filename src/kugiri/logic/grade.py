"""A puzzle's level: the lowest whose techniques finish it."""

from kugiri.core.level import Level
from kugiri.core.puzzle import Puzzle
from kugiri.logic.climb import Climb, up_to
from kugiri.logic.deadline import Deadline
from kugiri.logic.solve import solve
from kugiri.logic.verdict import Status
from kugiri.logic.what_if import refutations


def grade(puzzle: Puzzle, *, time_limit: float | None = None) -> Level | None:
    """The level of a puzzle; None if it is not unique, beyond the ladder, or out of time."""
    deadline = Deadline(time_limit)
    if solve(puzzle, time_limit=time_limit).status != Status.UNIQUE:
        return None
    sheet = puzzle.genre.ladder.sheet(puzzle)
    for level in (Level.EASY, Level.MEDIUM, Level.HARD):
        if Climb(sheet, up_to(puzzle, level)).hurry():
            return level
    climb = Climb(sheet, up_to(puzzle, Level.HARD))
    try:
        while not climb.hurry():
            if not (failed := refutations(sheet, deadline)):
                return None
            climb.draw(each.conclusion for each in failed)
    except TimeoutError:
        return None
    return Level.EXPERT
