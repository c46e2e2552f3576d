"""Everything that Sashigane's hints say."""

from collections.abc import Sequence

from kugiri.core.marks import Kind, Mark
from kugiri.core.phrases import cell_at, cells_at, listed, spelled
from kugiri.core.puzzle import Puzzle

LESSONS = {
    "arrow": (
        "An arrow’s back and sides",
        "An arrow ends an arm. It has borders behind it and on both sides, and joins the cell"
        " that it points at.",
    ),
    "arm-sides": (
        "The sides of an arm",
        "An L is one cell wide and bends only once, so borders run along both sides of an arm.",
    ),
    "size-met": (
        "A size already met",
        "A block that has as many cells as its number says is finished: close both ends.",
    ),
    "circle-edge": (
        "A circle against an edge or border",
        "A circle has one arm across and one up or down. With the board’s edge or a border on one"
        " side, that arm leaves by the opposite side.",
    ),
    "dead-end": (
        "A dead end",
        "No cell stands alone. One that is closed on three sides joins its fourth neighbour.",
    ),
    "run-on": (
        "An arm that must run on",
        "Every block bends. An arm with borders on both sides cannot bend yet, so it runs on.",
    ),
    "bend-here": (
        "A bend that must be here",
        "An arm that can go no further bends where it is, to whichever side is open.",
    ),
    "two-bends": (
        "Blocks that cannot merge",
        "If joining two cells would give a block two bends, a border lies between them.",
    ),
    "no-bend": (
        "Ends that cannot meet",
        "Two closed ends that face each other would join into a straight block, which is no L.",
    ),
    "one-fit": (
        "Room for one L",
        "When only one L of a number’s size fits around it, that L is the block.",
    ),
    "size-fits": (
        "A size that fits few ways",
        "List the Ls of a number’s size that fit. Whatever they all share is certain. With a large"
        " number, a short arm one way means a long arm the other way.",
    ),
    "only-reach": (
        "Only one block can reach",
        "Every cell is in a block. If all the Ls that could cover a cell have the same bend, draw"
        " the arm from that bend.",
    ),
    "where-to-bend": (
        "Few places to bend",
        "Follow an arm and find the one or two cells where it could bend. It reaches at least the"
        " nearer one.",
    ),
    "stranding": (
        "An L that would strand a cell",
        "Rule out an L if it would leave a cell beside it that no other L could cover.",
    ),
    "ways-agree": (
        "All the ways agree",
        "List every L that could cover one cell. Whatever they all share is certain.",
    ),
}

ARROW = (
    "An arrow is the end of an arm, so it has borders behind it and on both sides."
    " It joins the cell that it points at."
)
ARM_SIDES = "An arm cannot turn a second time or widen, so borders line its sides."

_GOING = ("up", "right", "down", "left")
_SIDE = ("above it", "on its right", "below it", "on its left")


def say(puzzle: Puzzle, mark: Mark) -> str:
    """A mark as a clause."""
    cell, other = mark.cells
    neighbour = "the cell " + _SIDE[puzzle.grid.beside[cell].index(other)]
    if mark.kind is Kind.LINK:
        return f"{_subject(puzzle, cell)} is in one block with {neighbour}"
    return f"a border parts {_subject(puzzle, cell)} from {neighbour}"


def circle_edge(puzzle: Puzzle, cell: int, ways: Sequence[int]) -> str:
    """Why a circle's arms go these ways."""
    closed = " or ".join(_SIDE[way ^ 2] for way in ways)
    arms = "one arm must go" if len(ways) == 1 else "its arms must go"
    going = listed([_GOING[way] for way in ways])
    return f"{_opening(puzzle, cell)} is a bend with no room {closed}, so {arms} {going}."


def dead_end(puzzle: Puzzle, cell: int, way: int) -> str:
    """Why a cell joins its last neighbour."""
    return f"{_opening(puzzle, cell)} is closed on three sides, so it joins the cell {_SIDE[way]}."


def run_on(puzzle: Puzzle, arm: Sequence[int], way: int) -> str:
    """Why an arm goes on."""
    return (
        f"The arm from {_subject(puzzle, arm[0])} has no room to bend yet, so it keeps going"
        f" {_GOING[way]} to {puzzle.grid.name(arm[-1])}."
    )


def bend_here(puzzle: Puzzle, arm: Sequence[int], turn: int) -> str:
    """Why an arm turns."""
    return (
        f"The arm from {_subject(puzzle, arm[0])} can go no further, so it bends at"
        f" {puzzle.grid.name(arm[-1])} and turns {_GOING[turn]}, its only open side."
    )


def size_met(puzzle: Puzzle, cell: int) -> str:
    """Why a block is closed."""
    return f"{_opening(puzzle, cell)} has all its {puzzle.clues[cell]} cells, so its L ends here."


def two_bends(puzzle: Puzzle, mine: Sequence[int], theirs: Sequence[int]) -> str:
    """Why two parts stay apart."""
    name = puzzle.grid.name
    if len(mine) == len(theirs) == 1:
        return (
            f"If {cell_at(puzzle, mine[0])} joined the one at {name(theirs[0])}, their block would"
            " bend at both. An L bends only once, so a border goes between them."
        )
    return (
        f"If these two parts joined, their block would bend at {name(mine[-1])} and again at"
        f" {name(theirs[-1])}. An L bends only once, so a border goes between them."
    )


def no_bend(puzzle: Puzzle, cell: int, other: int) -> str:
    """Why two ends stay apart."""
    return (
        f"If {cell_at(puzzle, cell)} joined the one at {puzzle.grid.name(other)}, they would make"
        " a straight block, closed at both ends. That is no L, so a border goes between them."
    )


def one_fit(puzzle: Puzzle, cell: int) -> str:
    """Why a number takes this L."""
    return (
        f"Only one L of {puzzle.clues[cell]} cells fits with its bend on {_subject(puzzle, cell)}."
    )


def size_fits(puzzle: Puzzle, cell: int, count: int, marks: Sequence[Mark]) -> str:
    """What a number's few Ls share."""
    return (
        f"Only {spelled(count)} Ls of {puzzle.clues[cell]} cells fit with their bend on"
        f" {_subject(puzzle, cell)}. {_all_have(count, marks)}"
    )


def long_arms(puzzle: Puzzle, cell: int, count: int, marks: Sequence[Mark]) -> str:
    """What a large number needs, whichever way it faces."""
    facing = "only one way" if count == 1 else f"{spelled(count)} ways"
    return (
        f"{_opening(puzzle, cell)} can face {facing}, and even when one arm is as long as it can"
        f" be, the other needs the length shown. That fixes {_these(marks)}."
    )


def only_reach(puzzle: Puzzle, cell: int, bend: int) -> str:
    """Why a cell belongs to one bend."""
    if bend == cell:
        return f"No arm can reach {cell_at(puzzle, cell)} from elsewhere, so it is a bend itself."
    return (
        f"Every L that could cover {_subject(puzzle, cell)} has its bend at"
        f" {puzzle.grid.name(bend)}, so an arm runs from there."
    )


def where_to_bend(
    puzzle: Puzzle, part: Sequence[int], bends: Sequence[int], marks: Sequence[Mark]
) -> str:
    """What follows from the places where an arm could bend."""
    clued = [cell for cell in part if puzzle.clues[cell] is not None]
    places = " or at ".join(puzzle.grid.name(bend) for bend in bends)
    if bends == [(clued or part)[0]]:
        places = "that cell"
    return (
        f"The arm through {_subject(puzzle, (clued or part)[0])} can bend only at {places}."
        f" {'That fixes' if len(bends) == 1 else 'Either way it needs'} {_these(marks)}."
    )


def stranding(
    puzzle: Puzzle, cell: int, counts: tuple[int, int], lost: Sequence[int], marks: Sequence[Mark]
) -> str:
    """Why some Ls fail, and what the others share."""
    kept, failed = counts
    rest = "The one left has" if kept == 1 else f"The other {spelled(kept)} share"
    return (
        f"Of the {spelled(kept + failed)} ways an L could cover {_subject(puzzle, cell)},"
        f" {spelled(failed)} would leave no L for {cells_at(puzzle, lost)}. {rest} {_these(marks)}."
    )


def ways_agree(puzzle: Puzzle, cell: int, count: int, marks: Sequence[Mark]) -> str:
    """What the few Ls over a cell share."""
    ls = "one L" if count == 1 else f"{spelled(count)} Ls"
    return (
        f"Leaving aside how far their arms run on, only {ls} could cover"
        f" {_subject(puzzle, cell)}. {_all_have(count, marks)}"
    )


def fault(puzzle: Puzzle, cell: int, part: Sequence[int], bends: Sequence[int]) -> str:
    """Why a position is impossible."""
    if len(bends) > 1:
        return f"Now the block through {cell_at(puzzle, cell)} bends twice."
    if bends and isinstance(size := puzzle.clues[bends[0]], int):
        return f"Now no L of {size} cells fits on {_subject(puzzle, bends[0])}."
    if len(part) > 1:
        return f"Now the block through {_subject(puzzle, cell)} cannot become an L."
    return f"Now no L can cover {_subject(puzzle, cell)}."


def _subject(puzzle: Puzzle, cell: int) -> str:
    clue = puzzle.clues[cell]
    if clue is None:
        return cell_at(puzzle, cell)
    noun = clue if isinstance(clue, int) else "circle" if clue == "o" else "arrow"
    return f"the {noun} at {puzzle.grid.name(cell)}"


def _opening(puzzle: Puzzle, cell: int) -> str:
    return _subject(puzzle, cell).capitalize()


def _these(marks: Sequence[Mark]) -> str:
    counts = {kind: sum(mark.kind is kind for mark in marks) for kind in (Kind.LINK, Kind.BORDER)}
    kinds = [kind if count == 1 else f"{kind}s" for kind, count in counts.items() if count]
    return f"the {listed(kinds)} shown"


def _all_have(count: int, marks: Sequence[Mark]) -> str:
    return {1: "It has", 2: "Both have"}.get(count, "They all have") + f" {_these(marks)}."
