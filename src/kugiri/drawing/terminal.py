"""A picture in box-drawing characters. Colour only repeats what the characters already say."""

from collections.abc import Iterable
from string import ascii_lowercase

from kugiri.core.grid import Grid
from kugiri.core.marks import Kind, Mark, border, link, shaded, white
from kugiri.drawing.picture import Picture

_ARROWS = {"^": "↑", "v": "↓", "<": "←", ">": "→"}
# Indexed by the lines that meet at a corner: up 1, right 2, down 4, left 8.
_CORNERS = "·╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
_ALWAYS_WHOLE = 6
_STRESS, _RESET = "\x1b[1;36m", "\x1b[0m"


def draw(picture: Picture, *, colour: bool = False, around: Iterable[int] | None = None) -> str:
    """The board as lines of text, without a final line break.

    Fresh borders are doubled, cells in focus stand in brackets, and candidate shapes are
    lettered, in capitals where they shade. With `around`, rows and columns are numbered, and
    a large board is cut down to the surroundings of those cells.
    """
    board = _Board(picture, colour)
    rows, columns = _window(picture.puzzle.grid, list(around or ()))
    lines: list[tuple[int | str, str]] = []
    for row in rows:
        lines += [("", board.line_above(row, columns)), (row + 1, board.line_through(row, columns))]
    lines.append(("", board.line_above(rows.stop, columns)))
    if around is None:
        return "\n".join(line for _, line in lines)
    ruler = "".join(" " + str(column + 1).center(board.width) for column in columns)
    return "\n".join(f"{name:>2} {line}".rstrip() for name, line in [("", ruler), *lines])


def _window(grid: Grid, cells: list[int]) -> tuple[range, range]:
    if not cells or max(grid.width, grid.height) <= _ALWAYS_WHOLE:
        return range(grid.height), range(grid.width)
    rows, columns = zip(*map(grid.at, cells), strict=True)
    return (
        range(max(min(rows) - 1, 0), min(max(rows) + 2, grid.height)),
        range(max(min(columns) - 1, 0), min(max(columns) + 2, grid.width)),
    )


class _Board:
    def __init__(self, picture: Picture, colour: bool) -> None:
        self.picture = picture
        self.grid = picture.puzzle.grid
        self.colour = colour
        self.labels = [self._label(cell) for cell in self.grid.cells]
        self.inner = max(3, *map(len, self.labels))
        self.width = self.inner + (2 if picture.focus else 0)

    def line_above(self, row: int, columns: range) -> str:
        parts = (self._corner(row, column) + self._top(row, column) for column in columns)
        return "".join(parts) + self._corner(row, columns.stop)

    def line_through(self, row: int, columns: range) -> str:
        parts = (self._left(row, c) + self._cell(self.grid.cell(row, c)) for c in columns)
        return "".join(parts) + self._left(row, columns.stop)

    def _label(self, cell: int) -> str:
        puzzle = self.picture.puzzle
        clue = puzzle.clues[cell]
        if clue is None:
            return self._letters(cell) or ("•" if white(cell) in self.picture.marks else "")
        if clue == "o":
            return "( )"
        if isinstance(clue, int) and puzzle.genre.circled:
            return f"({clue})"
        return _ARROWS.get(str(clue), str(clue))

    def _letters(self, cell: int) -> str:
        return "".join(
            letter if cell in way.cells else letter.upper()
            for letter, way in zip(ascii_lowercase, self.picture.ways, strict=False)
            if cell in way.cells or cell in way.shaded
        )

    def _cell(self, cell: int) -> str:
        text = self.labels[cell].center(self.inner)
        fresh = not self.picture.fresh.isdisjoint((shaded(cell), white(cell)))
        if shaded(cell) in self.picture.marks:
            # A wrong answer may shade a clue, which must still show.
            text = self.labels[cell].center(self.inner, "▒" if fresh else "█")
        if cell in self.picture.focus:
            return self._stressed(f"[{text}]")
        text = text.center(self.width, "█" if text[0] == "█" else " ")
        return self._stressed(text) if fresh else text

    def _left(self, row: int, column: int) -> str:
        if column in (0, self.grid.width):
            return "┃"
        cell = self.grid.cell(row, column)
        return self._edge(cell - 1, cell, "┃", "║", "─")

    def _top(self, row: int, column: int) -> str:
        size = self.width
        if row in (0, self.grid.height):
            return "━" * size
        cell = self.grid.cell(row, column)
        return self._edge(cell - self.grid.width, cell, "━" * size, "═" * size, "│".center(size))

    def _edge(self, cell: int, other: int, wall: str, fresh_wall: str, joint: str) -> str:
        marks, fresh = self.picture.marks, self.picture.fresh
        if border(cell, other) in marks:
            return self._stressed(fresh_wall) if border(cell, other) in fresh else wall
        if link(cell, other) in marks:
            return self._stressed(joint) if link(cell, other) in fresh else joint
        return " " * len(wall)

    def _corner(self, row: int, column: int) -> str:
        around = [(row - 1, column - 1), (row - 1, column), (row, column), (row, column - 1)]
        walls = [self._parted(around[side], around[(side + 1) % 4]) for side in range(4)]
        return _CORNERS[sum(wall << side for side, wall in enumerate(walls))]

    def _parted(self, *places: tuple[int, int]) -> bool:
        grid = self.grid
        cells = [grid.cell(r, c) for r, c in places if 0 <= r < grid.height and 0 <= c < grid.width]
        return len(cells) == 1 or Mark(Kind.BORDER, tuple(sorted(cells))) in self.picture.marks

    def _stressed(self, text: str) -> str:
        return f"{_STRESS}{text}{_RESET}" if self.colour else text
