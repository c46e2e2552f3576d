"""The generator: a random answer, clues that a level's techniques can finish, and then fewer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from kugiri.core.bits import bit_set
from kugiri.core.errors import PuzzleError
from kugiri.core.level import Level
from kugiri.core.order import Order
from kugiri.core.puzzle import Puzzle
from kugiri.core.setting import Draft, Edit
from kugiri.core.technique import Technique
from kugiri.logic.climb import Climb, up_to
from kugiri.logic.drafting import balanced, first_draft
from kugiri.logic.settle import settled
from kugiri.logic.verdict import Status
from kugiri.logic.verify import verify
from kugiri.logic.what_if import short_what_if

SIDES = range(4, 31)
SEEDS = 10**9
_MOST_ATTEMPTS = 5000
_HARDENINGS = 30
# Edits this many cells apart seldom affect each other, so one climb tests several.
_CELLS_AN_EDIT = 100


def accept(order: Order) -> None:
    """Raise PuzzleError, saying what can be had, if an order cannot be met."""
    grid, genre = order.grid, order.genre
    if grid.width not in SIDES or grid.height not in SIDES:
        limits = f"{SIDES[0]}x{SIDES[0]} to {SIDES[-1]}x{SIDES[-1]}"
        raise PuzzleError(f"the generator makes boards from {limits}, not {grid}")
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
    named = up_to(draft.puzzle, order.level)
    if not (draft := settled(order, draft, named, rng)):
        return None
    draft = _last(
        draft, _edited(order, draft, order.genre.setting.thinnings(order, draft, rng), named)
    )
    if not (draft := _hardened(order, draft, rng)):
        return None
    if order.unknowns and order.genre.setting.weakest not in draft.puzzle.clues:
        return None
    return draft


def _hardened(order: Order, draft: Draft, rng: Random) -> Draft | None:
    """The draft, edited if need be until the level below no longer finishes it."""
    techniques = up_to(draft.puzzle, order.level)
    simpler = [each for each in techniques if each.level != order.level]
    if not simpler or _stuck(draft, simpler):
        return draft
    setting = order.genre.setting
    if order.level == Level.EXPERT:
        techniques.append(short_what_if(draft.puzzle))
    elif setting.removable:
        return None
    if setting.removable:
        edits = setting.thinnings(order, draft, rng)
    else:
        cells = rng.choices(order.grid.cells, k=order.grid.area)
        edits = [edit for cell in cells for edit in setting.edits(draft, cell)[-1:]]
    tries = islice(_edited(order, draft, edits, techniques), _HARDENINGS)
    return next((each for each in tries if _stuck(each, simpler)), None)


def _edited(
    order: Order, draft: Draft, edits: list[Edit], techniques: Sequence[Technique]
) -> Iterator[Draft]:
    """The draft after each batch of edits, less those that the techniques cannot cope with."""
    grid, original = order.grid, draft.puzzle.clues
    size = max(1, grid.area // _CELLS_AN_EDIT)
    for start in range(0, len(edits), size):
        batch = _compatible(order, draft, original, edits[start : start + size])
        while batch:
            trial = draft.edited(tuple(change for edit in batch for change in edit))
            if not (stuck := _stuck(trial, techniques)):
                draft = trial
                yield draft
                break
            near = grid.grown(stuck, 1)
            far = [edit for edit in batch if not near & bit_set(dict(edit))]
            batch = far if len(far) < len(batch) else []


def _compatible(
    order: Order, draft: Draft, original: Sequence[object], edits: list[Edit]
) -> list[Edit]:
    """Those edits, made symmetric if need be, whose cells no other edit has changed."""
    batch: list[Edit] = []
    taken: set[int] = set()
    for edit in edits:
        fresh = all(draft.puzzle.clues[cell] == original[cell] for cell, _ in edit)
        if fresh and (whole := balanced(order, draft, edit)) and taken.isdisjoint(dict(whole)):
            batch.append(whole)
            taken.update(dict(whole))
    return batch


def _last(draft: Draft, later: Iterator[Draft]) -> Draft:
    return [draft, *later][-1]


def _stuck(draft: Draft, techniques: Sequence[Technique]) -> int:
    """The bit set of the cells that some techniques leave open."""
    climb = Climb(draft.puzzle.genre.ladder.sheet(draft.puzzle), techniques)
    climb.hurry()
    return climb.sheet.open
