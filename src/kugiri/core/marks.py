"""Marks: the things that a player can draw, and so the only things that a step may conclude."""

from enum import StrEnum
from typing import Any, NamedTuple

from kugiri.core.grid import Grid


class Kind(StrEnum):
    """What a mark says of its cells."""

    BORDER = "border"
    LINK = "link"
    SHADED = "shaded"
    WHITE = "white"
    OWNER = "owner"


class Mark(NamedTuple):
    """One drawable fact. Make it with the functions below, which put the cells in order."""

    kind: Kind
    cells: tuple[int, ...]

    def to_json(self, grid: Grid) -> dict[str, Any]:
        """The mark as `kugiri explain --json` prints it."""
        return {"kind": self.kind.value, "cells": grid.places(self.cells)}


def border(cell: int, other: int) -> Mark:
    """Two neighbours are not in the same region."""
    return Mark(Kind.BORDER, (cell, other) if cell < other else (other, cell))


def link(cell: int, other: int) -> Mark:
    """Two neighbours are in the same region."""
    return Mark(Kind.LINK, (cell, other) if cell < other else (other, cell))


def shaded(cell: int) -> Mark:
    """A cell is shaded."""
    return Mark(Kind.SHADED, (cell,))


def white(cell: int) -> Mark:
    """A cell is not shaded."""
    return Mark(Kind.WHITE, (cell,))


def owner(cell: int, number: int) -> Mark:
    """A cell is in the region of the number that stands in another cell."""
    return Mark(Kind.OWNER, (cell, number))
