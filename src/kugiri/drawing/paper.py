"""Paper sizes, and the margins that a bound page needs. Lengths are points."""

from enum import StrEnum
from typing import NamedTuple

MM = 72 / 25.4


class Box(NamedTuple):
    """A rectangle on a page, from its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> float:
        """Halfway across."""
        return self.x + self.width / 2

    def below(self, y: float) -> "Box":
        """The part of this box that lies under a line."""
        return Box(self.x, y, self.width, self.bottom - y)


class Paper(StrEnum):
    """The trim sizes that can be printed."""

    A4 = "a4"
    LETTER = "letter"
    A5 = "a5"
    TRADE = "6x9"

    @property
    def size(self) -> tuple[float, float]:
        """Width and height."""
        return _SIZES[self]

    @property
    def large(self) -> bool:
        """Whether this is an office sheet rather than a pocket book's."""
        return self in (Paper.A4, Paper.LETTER)

    @property
    def type_size(self) -> float:
        """The size of running text, from which other sizes follow."""
        return 11.5 if self.large else 9.5

    def area(self, page: int | None = None) -> Box:
        """Where a page's matter goes. Odd pages are bound on the left, and loose ones not."""
        inner, outer, top, bottom = (25, 17, 20, 25) if self.large else (20, 13, 15, 21)
        left = (inner + outer) / 2 if page is None else inner if page % 2 else outer
        width, height = self.size
        return Box(left * MM, top * MM, width - (inner + outer) * MM, height - (top + bottom) * MM)


_SIZES = {
    Paper.A4: (210 * MM, 297 * MM),
    Paper.LETTER: (8.5 * 72, 11 * 72.0),
    Paper.A5: (148 * MM, 210 * MM),
    Paper.TRADE: (6 * 72.0, 9 * 72.0),
}
