"""The ways in which people spell a cell, and which genre a grid of such cells must be."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from kugiri.core.errors import PuzzleError
from kugiri.core.genre import Genre
from kugiri.core.puzzle import MAX_NUMBER, Clue
from kugiri.formats.reading import quoted
from kugiri.genres import GENRES

_SPELLINGS: dict[str | None, str] = {
    None: ".-_·・•。−–—‐ー",
    "^": "^↑⬆",
    "v": "vV↓⬇",
    "<": "<←⬅",
    ">": ">→➡",
    "o": "oO○◯〇⚪",
    "?": "?",
}
_CELLS = {spelling: clue for clue, spellings in _SPELLINGS.items() for spelling in spellings}
# Spreadsheets and data frames write 6.0 in a column that has gaps.
_NUMBER = re.compile(r"([0-9]+)(?:[.,]0+)?")
_LONGEST_CELL = 12

GENRE_NAMES = " or ".join(GENRES)


@lru_cache(maxsize=512)
def read_cell(token: str) -> Clue:
    """The clue that a token spells, in any genre; a KeyError if it spells none."""
    if len(token) > _LONGEST_CELL:
        raise KeyError(token)
    plain = unicodedata.normalize("NFKC", token)
    if number := _NUMBER.fullmatch(plain):
        return int(number[1])
    return _CELLS[plain] if plain else None


def is_cell(token: str) -> bool:
    """Whether a token spells a cell in some genre."""
    try:
        read_cell(token)
    except KeyError:
        return False
    return True


def clue_of(token: str, genre: Genre) -> Clue:
    """The clue that a token spells in this genre."""
    if not is_cell(token) or not _belongs(clue := read_cell(token), genre):
        expected = f"`.`, a number or one of `{' '.join(genre.symbols)}`"
        raise PuzzleError(f"expected {expected} in {genre.title}, found {quoted(token)}")
    if isinstance(clue, int) and clue > MAX_NUMBER:
        raise PuzzleError(f"expected a number up to {MAX_NUMBER}, found {clue}")
    return clue


def genre_named(name: str) -> Genre:
    """The genre that a user asked for."""
    if (genre := GENRES.get(name.strip().lower())) is None:
        raise PuzzleError(f"expected the genre {GENRE_NAMES}, found {quoted(name)}")
    return genre


def genre_mentioned(text: str) -> Genre | None:
    """The genre that a heading or a rules text names, if it names just one."""
    return _only([genre for name, genre in GENRES.items() if name in text.lower()])


def genre_of(clues: Iterable[Clue]) -> Genre | None:
    """The only genre that has these symbols or, failing that, can meet these numbers."""
    distinct = set(clues)
    fitting = [genre for genre in GENRES.values() if all(_belongs(c, genre) for c in distinct)]
    numbers = [clue for clue in distinct if isinstance(clue, int)]
    return _only(fitting) or _only([g for g in fitting if all(n in g.numbers for n in numbers)])


def _belongs(clue: Clue, genre: Genre) -> bool:
    return not isinstance(clue, str) or clue in genre.symbols


def _only(genres: list[Genre]) -> Genre | None:
    return genres[0] if len(genres) == 1 else None
