"""The generator: a random answer, clues that a level's techniques can finish, and then fewer."""

from dataclasses import replace
from itertools import islice
from random import Random

from kugiri.core.errors import PuzzleError
from kugiri.core.grid import Grid
from kugiri.core.level import Level
from kugiri.core.order import Order
from kugiri.core.puzzle import Puzzle
from kugiri.core.setting import Draft, Edit
from kugiri.logic.climb import up_to
from kugiri.logic.drafting import first_draft
from kugiri.logic.settle import settled
from kugiri.logic.thin import edited, stuck
from kugiri.logic.verdict import Status
from kugiri.logic.verify import verify
from kugiri.logic.what_if import short_what_if

SIDES = range(4, 31)
SEEDS = 10**9
_MOST_ATTEMPTS = 5000
_SHUFFLES = 30


def board(width: int, height: int) -> Grid:
    """A grid of a size that the generator makes, or PuzzleError naming the limits."""
    if width not in SIDES or height not in SIDES:
        limits = f"{SIDES[0]}x{SIDES[0]} to {SIDES[-1]}x{SIDES[-1]}"
        raise PuzzleError(f"the generator makes boards from {limits}, not {width}x{height}")
    return Grid(width, height)


def accept(order: Order) -> None:
    """Raise PuzzleError, saying what can be had, if an order cannot be met."""
    grid, genre = board(order.grid.width, order.grid.height), order.genre
    if order.unknowns and genre.setting.removable:
        raise PuzzleError(f"{genre.title} has no ? clues")


def generate(order: Order, seed: int) -> Puzzle:
    """A puzzle with one answer and exactly the level ordered. A seed always gives the same one."""
    return drafted(order, seed).puzzle


def drafted(order: Order, seed: int) -> Draft:
    """A generated puzzle together with its answer."""
    accept(order)
    rng = Random(f"{order.genre} {order.grid} {order.level} {seed}")
    for _ in range(_MOST_ATTEMPTS):
        draft = _attempt(order, rng)
        if draft and verify(draft.puzzle).status == Status.UNIQUE:
            return Draft(replace(draft.puzzle, meta={"level": order.level.value}), draft.tiling)
    raise PuzzleError(
        f"found no {order.level} {order.grid} {order.genre.title}; try a larger board"
    )


def _attempt(order: Order, rng: Random) -> Draft | None:
    if not (draft := first_draft(order, rng)):
        return None
    setting, named = order.genre.setting, up_to(draft.puzzle, order.level)
    allowed = [*named, short_what_if(draft.puzzle)] if order.level == Level.EXPERT else named
    simpler = [each for each in named if each.level != order.level]
    if not (draft := settled(order, draft, named, rng)):
        return None
    # A what-if is dear to test after every edit, so an expert draft is only kept unique meanwhile.
    tested = [] if order.level == Level.EXPERT else named
    for draft in edited(order, draft, setting.thinnings(order, draft, rng), tested):
        pass
    if simpler and not stuck(draft, simpler):
        shuffles = edited(order, draft, _shuffles(order, draft, rng), tested)
        draft = next((each for each in islice(shuffles, _SHUFFLES) if stuck(each, simpler)), None)
    if draft and not tested:
        draft = settled(order, draft, allowed, rng)
    if not draft or (order.unknowns and setting.weakest not in draft.puzzle.clues):
        return None
    return draft if not simpler or stuck(draft, simpler) else None


def _shuffles(order: Order, draft: Draft, rng: Random) -> list[Edit]:
    """Edits that move a clue, and so may make a draft harder though it has no clue to spare."""
    cells = rng.sample(order.grid.cells, order.grid.area)
    edits = (edit for cell in cells for edit in order.genre.setting.edits(draft, cell))
    return [edit for edit in dict.fromkeys(edits) if len(edit) > 1]
