"""Everything that Santoitchi's hints say. A shaded cell is never called by a colour."""

from collections.abc import Callable, Sequence

from kugiri.core.marks import Kind, Mark
from kugiri.core.phrases import cell_at, cells_at, counted, listed, spelled
from kugiri.core.puzzle import Puzzle
from kugiri.genres.santoitchi.rules import REGION_SIZE

LESSONS = {
    "beside-shade": (
        "Beside a shade",
        "Shades never share an edge, so the four cells around a shade are not shaded.",
    ),
    "little-room": (
        "Little room",
        "A region needs three cells. A number that is hemmed in takes the cells it cannot grow"
        " without.",
    ),
    "count-met": (
        "A count already met",
        "Once a region touches as many shades as its number says, no other cell beside it is"
        " shaded. A 0 starts that way.",
    ),
    "count-needed": (
        "A count only just possible",
        "When a finished region has just enough places left for its shades, shade them.",
    ),
    "out-of-reach": (
        "Out of every number’s reach",
        "A number reaches two steps at most, through free cells. A cell that none can reach is"
        " shaded.",
    ),
    "only-reach": (
        "Only one number can reach",
        "A cell that is not shaded needs a region. If only one number can reach it, it joins that"
        " one.",
    ),
    "one-shape": (
        "One shape has the right count",
        "Try the few shapes that a number has room for. Often all but one touch too many shades, or"
        " cannot touch enough.",
    ),
    "shapes-fit": (
        "The only shapes that fit",
        "List the shapes that could meet a number’s count. Whatever they all share is certain.",
    ),
    "wrong-count": (
        "Reachable only with the wrong count",
        "A number does not really reach a cell if every shape that goes there would touch the wrong"
        " count of shades.",
    ),
    "shade-count": (
        "The whole board’s shades",
        "Each number takes three cells, and all the rest are shaded. So you know how many shades"
        " the board has before you start.",
    ),
    "competing": (
        "Two numbers compete",
        "Rule out a shape if it would leave another number with no shape that meets its count.",
    ),
    "stranding": (
        "A shape that would strand a cell",
        "Rule out a shape if it would leave a cell that no number can take and that cannot be"
        " shaded either.",
    ),
    "ways-agree": (
        "All the ways agree",
        "List every way to fill one cell, with a region or a shade. Whatever they all share is"
        " certain.",
    ),
}

BESIDE_SHADE = "Shades never share an edge, so the cells beside a shade are not shaded."

_AS = {Kind.OWNER: "in the region", Kind.SHADED: "shaded", Kind.WHITE: "left unshaded"}

Failing = Callable[[Puzzle, int, tuple[int, int], Sequence[int], Sequence[Mark]], str]
"""Words for a number, its counts of shapes kept and ruled out, their victims, and the marks."""


def say(puzzle: Puzzle, mark: Mark) -> str:
    """A mark as a clause."""
    cell = cell_at(puzzle, mark.cells[0])
    if mark.kind is Kind.OWNER:
        return f"{cell} belongs to {_number(puzzle, mark.cells[1])}"
    if mark.kind is Kind.BORDER:
        return f"a border parts {cell} from the one at {puzzle.grid.name(mark.cells[1])}"
    return f"{cell} is shaded" if mark.kind is Kind.SHADED else f"{cell} is not shaded"


def count_met(puzzle: Puzzle, cell: int) -> str:
    """Why nothing more around a region is shaded."""
    if puzzle.clues[cell] == 0:
        return f"{_opening(puzzle, cell)} touches no shade, so no cell beside its region is shaded."
    return (
        f"{_opening(puzzle, cell)} already touches {_shades(puzzle, cell)}, so no other cell beside"
        " its region is shaded."
    )


def count_needed(puzzle: Puzzle, cell: int, has: int, places: int, marks: Sequence[Mark]) -> str:
    """Why cells around a finished region are shaded."""
    needed = int(puzzle.clues[cell] or 0) - has
    needs = f"{_opening(puzzle, cell)} needs {counted(needed, 'more shade' if has else 'shade')}"
    if needed == places:
        return f"{needs}, and only {counted(places, 'cell')} beside its region can be shaded."
    these = f"{cell_at(puzzle, marks[0].cells[0])} is" if len(marks) == 1 else "the cells shown are"
    return f"{needs}. Shades may not share an edge, so that many fit only if {these} shaded."


def out_of_reach(puzzle: Puzzle, cell: int) -> str:
    """Why a cell is shaded."""
    return f"No number can take {cell_at(puzzle, cell)} into its three cells, so it is shaded."


def only_reach(puzzle: Puzzle, cell: int, number: int, marks: Sequence[Mark]) -> str:
    """Why a cell has this owner."""
    route = ", which fixes that whole region" if len(marks) > 1 else ", so it joins that region"
    return (
        f"{cell_at(puzzle, cell).capitalize()} is not shaded, and only {_number(puzzle, number)}"
        f" can reach it{route}."
    )


def little_room(puzzle: Puzzle, cell: int, count: int, marks: Sequence[Mark]) -> str:
    """Why a number takes some cells."""
    if count == 1:
        return f"{_opening(puzzle, cell)} has room for only one region of three cells."
    return (
        f"{_opening(puzzle, cell)} has room for only {spelled(count)} shapes, and"
        f" {'both' if count == 2 else 'all'} use {cell_at(puzzle, marks[0].cells[0])}."
    )


def one_shape(puzzle: Puzzle, cell: int, count: int) -> str:
    """Why a number takes this shape."""
    return (
        f"{_opening(puzzle, cell)} has room for {spelled(count)} shapes, but only one of them can"
        f" {_meet(puzzle, cell)}."
    )


def shapes_fit(puzzle: Puzzle, cell: int, count: int, marks: Sequence[Mark]) -> str:
    """What a number's few shapes share."""
    shapes = counted(count, "shape")
    if isinstance(puzzle.clues[cell], int):
        opening = f"Only {shapes} for {_number(puzzle, cell)} can {_meet(puzzle, cell)}."
    else:
        opening = f"{_opening(puzzle, cell)} has room for only {shapes}."
    return f"{opening} {_in_all(puzzle, count, marks)}"


def wrong_count(puzzle: Puzzle, cell: int, unable: Sequence[int], able: Sequence[int]) -> str:
    """Why some numbers do not reach a cell, and what is left for it."""
    who = _opening(puzzle, unable[0]) if len(unable) == 1 else "Several numbers"
    opening = f"{who} could reach {cell_at(puzzle, cell)} only with the wrong count of shades."
    if able:
        return f"{opening} The cell is not shaded, so it joins {_number(puzzle, able[0])}."
    return f"{opening} No other number can take it, so it is shaded."


def shade_count(puzzle: Puzzle, total: int, left: int) -> str:
    """Why all the unmarked cells are shaded, or none."""
    if left:
        return (
            f"{_total(puzzle, total)} Only just enough cells can still be shaded, so they all are."
        )
    found = "All the shades are drawn, so no other cell is" if total else "So no cell is"
    return f"{_total(puzzle, total)} {found} shaded."


def last_shades(puzzle: Puzzle, cell: int, total: int, left: int) -> str:
    """Why only cells around one number can be shaded."""
    which = "every shade" if left == total else "every shade that is still missing"
    return (
        f"{_total(puzzle, total)} {_opening(puzzle, cell)} needs {which}, so cells that its region"
        " cannot touch are not shaded."
    )


def competing(
    puzzle: Puzzle, cell: int, counts: tuple[int, int], lost: Sequence[int], marks: Sequence[Mark]
) -> str:
    """Why some shapes fail another number, and what the others share."""
    rival = _number(puzzle, lost[0]) if len(lost) == 1 else "a number nearby"
    return _failing(puzzle, cell, counts, f"leave {rival} no shape that fits", marks)


def stranding(
    puzzle: Puzzle, cell: int, counts: tuple[int, int], lost: Sequence[int], marks: Sequence[Mark]
) -> str:
    """Why some shapes strand a cell, and what the others share."""
    cells = [each for each in lost if puzzle.clues[each] is None]
    harm = f"strand {cells_at(puzzle, cells or lost)}, with no region and no room for a shade"
    if len(cells) < len(lost):
        harm = "strand a cell nearby, or leave another number no shape"
    return _failing(puzzle, cell, counts, harm, marks)


def ways_agree(puzzle: Puzzle, cell: int, count: int, marks: Sequence[Mark]) -> str:
    """What the few ways to fill a cell share."""
    ways = "is only one way" if count == 1 else f"are only {spelled(count)} ways"
    return f"There {ways} to fill {cell_at(puzzle, cell)}. {_in_all(puzzle, count, marks)}"


def shades_touch(puzzle: Puzzle, cell: int) -> str:
    """Why a position is impossible."""
    return f"Now the shade at {puzzle.grid.name(cell)} shares an edge with another."


def too_many_shades(puzzle: Puzzle, total: int) -> str:
    """Why a position is impossible."""
    return f"{_total(puzzle, total)} Now there are more."


def no_shape(puzzle: Puzzle, cell: int, has_room: bool) -> str:
    """Why a position is impossible."""
    if has_room:
        return f"Now no shape for {_number(puzzle, cell)} can {_meet(puzzle, cell)}."
    return f"Now {_number(puzzle, cell)} has no room for a region of three cells."


def unreachable(puzzle: Puzzle, cell: int) -> str:
    """Why a position is impossible."""
    return (
        f"Now {cell_at(puzzle, cell)} is not shaded, yet no number can take it and keep its count."
    )


def _number(puzzle: Puzzle, cell: int) -> str:
    return f"the {puzzle.clues[cell]} at {puzzle.grid.name(cell)}"


def _opening(puzzle: Puzzle, cell: int) -> str:
    return _number(puzzle, cell).capitalize()


def _shades(puzzle: Puzzle, cell: int) -> str:
    return counted(int(puzzle.clues[cell] or 0), "shade")


def _meet(puzzle: Puzzle, cell: int) -> str:
    if puzzle.clues[cell] == 0:
        return "stay clear of every shade"
    return f"touch exactly {_shades(puzzle, cell)}"


def _total(puzzle: Puzzle, total: int) -> str:
    area = puzzle.grid.area
    regions = counted((area - total) // REGION_SIZE, "region")
    shades = counted(total, "shade")
    return f"The {regions} fill {area - total} of the {area} cells, which leaves {shades}."


def _failing(
    puzzle: Puzzle, cell: int, counts: tuple[int, int], harm: str, marks: Sequence[Mark]
) -> str:
    kept, failed = counts
    rest = (
        "The one left needs"
        if kept == 1
        else f"The other {spelled(kept)} {'both' if kept == 2 else 'all'} need"
    )
    return (
        f"Of the {spelled(kept + failed)} shapes that fit {_number(puzzle, cell)},"
        f" {spelled(failed)} would {harm}. {rest} {_outcome(puzzle, marks)}."
    )


def _in_all(puzzle: Puzzle, count: int, marks: Sequence[Mark]) -> str:
    return {1: "It needs", 2: "Both need"}.get(
        count, "They all need"
    ) + f" {_outcome(puzzle, marks)}."


def _outcome(puzzle: Puzzle, marks: Sequence[Mark]) -> str:
    """What the marks add, as the object of `needs`."""
    if len(marks) == 1 and marks[0].kind in _AS:
        return f"{cell_at(puzzle, marks[0].cells[0])} {_AS[marks[0].kind]}"
    owned, shades, whites, borders = (
        sum(mark.kind is kind for mark in marks)
        for kind in (Kind.OWNER, Kind.SHADED, Kind.WHITE, Kind.BORDER)
    )
    parts = [
        owned and f"{counted(owned, 'more cell')} in the region",
        shades and counted(shades, "shade"),
        whites and f"{counted(whites, 'cell')} left unshaded",
        borders and f"the region to stop at {counted(borders, 'border')}",
    ]
    return listed([part for part in parts if part]) + ", as shown"
