"""The two pages that teach a genre in a book: its rules, and its example worked step by step."""

from kugiri.core.genre import Genre
from kugiri.core.marks import Mark
from kugiri.core.puzzle import Puzzle
from kugiri.drawing.checked import only_answer
from kugiri.drawing.fonts import Face, Style
from kugiri.drawing.paper import MM, Box
from kugiri.drawing.parts import QUIET, heading, rule_list
from kugiri.drawing.pdf import LEADING, Document
from kugiri.drawing.picture import Picture, picture
from kugiri.logic.explain import explain

_PANELS = 6
_COLUMNS = 2
_KEY = (
    "Each step looks at the tinted cells. What it adds is black, and earlier marks are grey."
    " A short stroke links two cells that belong together."
)
_LARGEST_CELL = 18 * MM


def rules_page(document: Document, area: Box, genre: Genre, size: float) -> None:
    """The rules, over the example and its answer."""
    y = heading(document, area, "The rules", genre.title, size)
    y = rule_list(document, area.below(y), genre, size)
    promise = "Every puzzle has exactly one answer."
    y = document.paragraph(area.x, y + size / 2, area.width, promise, Style(Face.SERIF, size))
    example = Puzzle.from_rows(genre, genre.example)
    room = area.below(y + 5 * size)
    half = (room.width - 3 * size) / 2
    cell = min(half / example.width, room.height / example.height, _LARGEST_CELL)
    pair = (("Example", None), ("Its answer", only_answer(example)))
    for side, (caption, answer) in enumerate(pair):
        x = room.middle + (1.5 * size if side else -1.5 * size - cell * example.width)
        document.text(x, room.y - 0.8 * size, caption, Style(Face.SANS_BOLD, size))
        document.board(x, room.y, cell, picture(example, answer))


def worked_page(document: Document, area: Box, genre: Genre, size: float) -> None:
    """The example's first steps, each with its reason, and then its answer."""
    y = heading(document, area, "A worked example", genre.title, size)
    key = _KEY + (" A dot is a cell that is not shaded." if genre.shades else "")
    small = Style(Face.SERIF, 0.88 * size)
    y = document.paragraph(area.x, y - size / 2, area.width, key, small._replace(grey=QUIET))
    room = area.below(y + 1.4 * size)
    panels = _panels(Puzzle.from_rows(genre, genre.example))
    gap, indent = 2 * size, 1.3 * size
    width, height = (room.width - gap) / _COLUMNS, room.height * _COLUMNS / _PANELS
    lines = max(len(document.fonts.wrap(text, small, width - indent)) for _, text in panels)
    words = (lines * LEADING + 1.8) * small.size
    for index, (panel, text) in enumerate(panels):
        row, column = divmod(index, _COLUMNS)
        x, y = room.x + column * (width + gap), room.y + row * height
        grid = panel.puzzle.grid
        cell = min((height - words) / grid.height, (width - indent) / grid.width)
        document.text(x, y + 0.7 * size, str(index + 1), Style(Face.SANS_BOLD, size))
        document.board(x + indent, y, cell, panel)
        document.paragraph(
            x + indent, y + cell * grid.height + size / 2, width - indent, text, small
        )


def _panels(example: Puzzle) -> list[tuple[Picture, str]]:
    steps = explain(example).path
    panels = []
    marks: list[Mark] = []
    for step in steps[: _PANELS - 1]:
        panels.append(
            (picture(example, marks=marks, fresh=step.marks, focus=step.cells), step.text)
        )
        marks += step.marks
    match steps[_PANELS - 1 :]:
        case []:
            ending = "That is the answer."
        case [last]:
            ending = f"{last.text} That completes the answer."
        case _:
            ending = "More steps like these lead to the answer."
    return [*panels, (picture(example, only_answer(example)), ending)]
