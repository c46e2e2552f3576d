"""What every reader hands back, and the wording that their messages share."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from kugiri.core.errors import PuzzleError
from kugiri.core.genre import Genre
from kugiri.core.marks import Mark
from kugiri.core.puzzle import Puzzle

_QUOTED_LENGTH = 40


class Line(NamedTuple):
    """A line of a source, numbered from 1."""

    number: int
    text: str


@dataclass
class Context:
    """What the puzzles of one source share."""

    genre: Genre | None
    """For those that do not name their own."""
    inflated: int = 0
    """The bytes unpacked so far, which the size of the source says little about."""


@dataclass(frozen=True)
class Reading:
    """A puzzle, where it starts in its source, and what was guessed or left out to get it."""

    puzzle: Puzzle
    line: int = 1
    warnings: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True)
class Written:
    """A puzzle in some format, and what that format could not hold."""

    text: str
    warnings: tuple[str, ...] = ()


def quoted(text: str) -> str:
    """Users' text, made short and harmless enough to stand in a message."""
    return repr(text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…")


def counted(count: int, noun: str) -> str:
    """`1 cell`, `2 cells`."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def whole_number(text: str, what: str) -> int:
    """Read a size. `int` alone takes signs and underscores, and chokes on thousands of digits."""
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise PuzzleError(f"expected {what}, found {quoted(text) if text else 'nothing'}")
    return int(text)


@contextmanager
def located(line: int) -> Iterator[None]:
    """Give errors that do not know their line this one."""
    try:
        yield
    except PuzzleError as error:
        if error.line is not None:
            raise
        raise PuzzleError(error.message, line=line, column=error.column) from None
