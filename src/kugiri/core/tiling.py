"""Covering a board with random tiles, for the generator."""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from kugiri.core.bits import members
from kugiri.core.grid import Grid

_TRIES_A_GAP = 40


class Tile(NamedTuple):
    """A region of an answer and its one special cell, or a shade, which has none."""

    cells: tuple[int, ...]
    anchor: int | None


Tiling = dict[int, Tile]
"""The tile that covers each cell. A cell that is missing is a gap."""


def torn(tiling: Tiling, cells: Iterable[int]) -> Tiling:
    """A tiling without the tiles that cover some cells."""
    rest = tiling.copy()
    for cell in cells:
        _lift(rest, cell)
    return rest


def filled(
    grid: Grid,
    tiling: Tiling,
    pick: Callable[[Tiling, int], Tile | None],
    blockers: Callable[[int], Iterable[int]],
    rng: Random,
) -> Tiling | None:
    """A tiling with its gaps filled, the tightest first, or None if that takes too long.

    Where `pick` finds no tile for a gap, one of the tiles on its `blockers` is lifted again.
    """
    tiling, sides = tiling.copy(), grid.around(1)
    gaps = sum(1 << cell for cell in grid.cells if cell not in tiling)
    latest = 0
    for _ in range(_TRIES_A_GAP * gaps.bit_count()):
        if not gaps:
            return tiling
        choices = members(gaps & latest or gaps)
        cell = min(choices, key=lambda each: (sides[each] & gaps).bit_count() + rng.random())
        if tile := pick(tiling, cell):
            tiling.update(dict.fromkeys(tile.cells, tile))
            changed = tile.cells
        else:
            covered = [other for other in blockers(cell) if other in tiling]
            changed = _lift(tiling, rng.choice(covered)) if covered else ()
        for each in changed:
            gaps ^= 1 << each
            latest |= sides[each]
    return None


def _lift(tiling: Tiling, cell: int) -> tuple[int, ...]:
    cells = tiling[cell].cells if cell in tiling else ()
    for each in cells:
        del tiling[each]
    return cells
