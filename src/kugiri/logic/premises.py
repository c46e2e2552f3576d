"""Which marks a deduction rests on, found by asking its technique again on barer sheets."""

from collections.abc import Callable, Iterable, Sequence

from kugiri.core.marks import Mark
from kugiri.core.technique import Sheet
from kugiri.logic.climb import Deduction

# Nearly every deduction rests on marks close by, and a small search is a quick one.
_RADII = (0, 1, 2, 4, 8)


def premises(blank: Sheet, drawn: Sequence[Mark], deduction: Deduction) -> list[Mark]:
    """A minimal set of the marks drawn on which a technique finds the same again."""
    technique, cell, finding = deduction

    def suffices(sheet: Sheet) -> bool:
        again = technique.find(sheet, cell)
        return (
            again is not None
            and (again.cells, again.ways, again.ruled_out)
            == (finding.cells, finding.ways, finding.ruled_out)
            and set(finding.marks) <= set(again.marks)
        )

    if suffices(blank):
        return []
    nearby = _nearby(blank, drawn, deduction, suffices)
    needed = _needed(blank, nearby, suffices)
    # A technique may notice something else first on a barer sheet, which can mislead the search.
    return needed if suffices(_with(blank, needed)) else nearby


def _nearby(
    blank: Sheet, drawn: Sequence[Mark], deduction: Deduction, suffices: Callable[[Sheet], bool]
) -> list[Mark]:
    """Enough of the marks, nearest first."""
    _, cell, finding = deduction
    seen = {cell, *finding.cells, *(each for way in finding.ways for each in way.cells)}
    sheet, taken, left = blank, [], list(drawn)
    for radius in _RADII:
        around, zone = blank.puzzle.grid.around(radius), 0
        for each in seen:
            zone |= around[each]
        close = [mark for mark in left if (zone >> mark.cells[0] | zone >> mark.cells[-1]) & 1]
        taken += close
        sheet = _with(sheet, close)
        if close and suffices(sheet):
            return taken
        left = [mark for mark in left if not (zone >> mark.cells[0] | zone >> mark.cells[-1]) & 1]
    return taken + left


def _needed(sheet: Sheet, marks: list[Mark], suffices: Callable[[Sheet], bool]) -> list[Mark]:
    """Junker's QuickXplain: the sheet lacks some of the marks, and earlier ones are preferred."""
    if len(marks) <= 1:
        return marks
    first, second = marks[: len(marks) // 2], marks[len(marks) // 2 :]
    with_first = _with(sheet, first)
    if suffices(with_first):
        return _needed(sheet, first, suffices)
    later = _needed(with_first, second, suffices)
    with_later = _with(sheet, later)
    return later if suffices(with_later) else _needed(with_later, first, suffices) + later


def _with(sheet: Sheet, marks: Iterable[Mark]) -> Sheet:
    fuller = sheet.copy()
    for mark in marks:
        fuller.add(mark)
    return fuller
