"""What some of a number's shapes have in common."""

from collections.abc import Sequence

from kugiri.core.bits import members
from kugiri.core.marks import Mark, border, owner, shaded, white
from kugiri.core.technique import Way
from kugiri.genres.santoitchi.options import Fit
from kugiri.genres.santoitchi.shapes import Shape
from kugiri.genres.santoitchi.sheet import Sheet


def claimed(sheet: Sheet, number: int, shapes: Sequence[Shape]) -> list[Mark]:
    """Owner marks for the open cells that are in all of these shapes."""
    shared = sheet.open
    for shape in shapes:
        shared &= shape.cell_bits
    return [owner(cell, number) for cell in members(shared)]


def agreed(sheet: Sheet, number: int, fits: Sequence[Fit]) -> list[Mark]:
    """The marks not yet drawn that hold whichever of these a number takes."""
    owned, shades = sheet.open, sheet.unmarked
    whites = shades
    for fit in fits:
        owned &= fit.shape.cell_bits
        shades &= fit.shaded
        whites &= fit.white
    if not owned | shades | whites:
        return []
    marks = [owner(cell, number) for cell in members(owned)]
    return (
        marks + [shaded(c) for c in members(shades)] + [white(c) for c in members(whites & ~owned)]
    )


def shut_out(sheet: Sheet, number: int, kept: Sequence[Fit]) -> list[Mark]:
    """Borders that record which neighbours a number has lost, now that only these fits remain."""
    lost = sheet.options(number).fit_cells
    for fit in kept:
        lost &= ~fit.shape.cell_bits
    mine = sheet.regions[number]
    pairs = [
        border(cell, other) for cell in members(lost) for other in members(mine & sheet.sides[cell])
    ]
    return [mark for mark in pairs if not sheet.has(mark)]


def drawn(fits: Sequence[Fit]) -> list[Way]:
    """Fits as shapes to show."""
    return [Way(fit.shape.cells, tuple(members(fit.shaded))) for fit in fits]


def outlined(shapes: Sequence[Shape]) -> list[Way]:
    """Shapes to show, with no word on their shades."""
    return [Way(shape.cells) for shape in shapes]
