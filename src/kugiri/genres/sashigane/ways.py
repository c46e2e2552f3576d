"""The Ls that could cover a cell, going by the clues and marks on a sheet."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kugiri.core.bits import members
from kugiri.core.grid import DIRECTIONS
from kugiri.core.marks import Mark, border, link
from kugiri.core.technique import MOST_CASES, Way
from kugiri.genres.sashigane.sheet import ALL_SIDES, FLANKS, WAYS_IN, Sheet


class Ell(NamedTuple):
    """A bend, its arms' directions, and for each arm the bit set of the lengths it could have.

    A player weighs this as one case: its shortest form, with ends that may or may not run on.
    """

    bend: int
    way: int
    lengths: int
    other_way: int
    other_lengths: int


def ells(sheet: Sheet, cell: int) -> Iterator[Ell]:
    """Every L that could cover a cell."""
    if sheet.arrows[cell] is None:
        for way in (0, 2):
            yield from _facing(sheet, cell, way, _lengths(sheet, cell, way))
    if sheet.circles[cell]:
        return
    links, borders = sheet.links, sheet.borders
    for toward in DIRECTIONS:
        bend, distance = cell, 0
        while not (borders[bend] >> toward & 1 or links[bend] & FLANKS[toward]):
            bend, distance = sheet.beside[bend][toward], distance + 1
            if sheet.arrows[bend] is not None:
                break
            reaching = _lengths(sheet, bend, toward ^ 2) >> distance << distance
            yield from _facing(sheet, bend, toward ^ 2, reaching)
            if sheet.circles[bend]:
                break


def few_ells(sheet: Sheet, cell: int) -> list[Ell]:
    """The Ls that could cover a cell, or nothing if they are too many to weigh."""
    found = list(islice(ells(sheet, cell), MOST_CASES + 1))
    return found if len(found) <= MOST_CASES else []


def exact(sheet: Sheet, found: Sequence[Ell]) -> list[Ell]:
    """These Ls, with a numbered one split into one for each pair of lengths."""
    split = []
    for ell in found:
        size = sheet.puzzle.clues[ell.bend]
        if isinstance(size, int):
            pairs = ((1 << n, 1 << size - 1 - n) for n in members(ell.lengths))
            split += [ell._replace(lengths=one, other_lengths=other) for one, other in pairs]
        else:
            split.append(ell)
    return split


def outline(sheet: Sheet, ell: Ell) -> dict[int, tuple[int, int]]:
    """For each cell of an L's shortest form, its sides that are links and that are borders."""
    inward = 1 << ell.way | 1 << ell.other_way
    sides = {ell.bend: (inward, ALL_SIDES ^ inward)}
    for way, lengths in ((ell.way, ell.lengths), (ell.other_way, ell.other_lengths)):
        cell, flanks, shortest = ell.bend, FLANKS[way], lengths & -lengths
        for _ in range(shortest.bit_length() - 1):
            cell = sheet.beside[cell][way]
            sides[cell] = (ALL_SIDES ^ flanks, flanks)
        sides[cell] = (1 << (way ^ 2), flanks if lengths != shortest else flanks | 1 << way)
    return sides


def agreed(sheet: Sheet, found: Sequence[Ell]) -> list[Mark]:
    """The marks not yet drawn that all of these Ls have."""
    shared = outline(sheet, found[0])
    for ell in found[1:]:
        sides = outline(sheet, ell)
        shared = {
            cell: (links & sides[cell][0], borders & sides[cell][1])
            for cell, (links, borders) in shared.items()
            if cell in sides
        }
    marks = []
    for cell, (links, borders) in shared.items():
        if unmarked := sheet.unmarked(cell):
            beside = sheet.beside[cell]
            marks += [link(cell, beside[way]) for way in WAYS_IN[links & unmarked]]
            marks += [border(cell, beside[way]) for way in WAYS_IN[borders & unmarked]]
    return list(dict.fromkeys(marks))


def drawn(sheet: Sheet, found: Sequence[Ell]) -> list[Way]:
    """These Ls as shapes to show."""
    return [Way(tuple(sorted(outline(sheet, ell)))) for ell in found]


def _lengths(sheet: Sheet, bend: int, way: int) -> int:
    """The bit set of the lengths that an arm could have, from a bend in one direction."""
    links, borders, ahead = sheet.links, sheet.borders, 1 << way
    if links[bend] >> (way ^ 2) & 1:
        return 0
    lengths, length, cell = 0, 1, bend
    while not borders[cell] & ahead:
        cell, length = sheet.beside[cell][way], length << 1
        arrow = sheet.arrows[cell]
        if sheet.circles[cell] or links[cell] & FLANKS[way] or arrow not in (None, way ^ 2):
            break
        if not links[cell] & ahead:
            lengths |= length
        if arrow is not None:
            break
    return lengths


def _facing(sheet: Sheet, bend: int, way: int, lengths: int) -> Iterator[Ell]:
    """The Ls that have one given arm."""
    if not lengths:
        return
    size = sheet.puzzle.clues[bend]
    for other_way in (way ^ 1, way ^ 3):
        own, others = lengths, _lengths(sheet, bend, other_way)
        if others and isinstance(size, int):
            fitting = [n for n in members(lengths) if n < size and others >> size - 1 - n & 1]
            own, others = sum(1 << n for n in fitting), sum(1 << size - 1 - n for n in fitting)
        if others:
            yield Ell(bend, way, own, other_way, others)
