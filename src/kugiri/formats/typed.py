"""The text format as people type it and as spreadsheets save it."""

import re
from difflib import get_close_matches

from kugiri.core.errors import PuzzleError
from kugiri.core.genre import Genre
from kugiri.core.grid import MAX_SIDE, Grid
from kugiri.core.puzzle import Clue, Puzzle
from kugiri.formats import cells
from kugiri.formats.lines import Role, entry, genre_line, role_of
from kugiri.formats.meta import tidy
from kugiri.formats.reading import Line, Reading, quoted
from kugiri.formats.rows import DELIMITERS, Row, cut
from kugiri.formats.sections import Section
from kugiri.genres import GENRES

_MOST_CHARACTERS = 200_000
_REMARK = re.compile(r"\s#\s?[^\W\d_]{2}.*")


def read(section: Section, fallback: Genre | None) -> Reading:
    """Read a section that is a grid, with or without a genre line."""
    named = genre_line(section.lines[0].text)
    if sum(len(line.text) for line in section.lines) > _MOST_CHARACTERS:
        raise PuzzleError(f"this puzzle is far over the limit of {MAX_SIDE}x{MAX_SIDE}")
    entries, grid_lines = _sort(section.lines[1:] if named else section.lines, section.around)
    table = cut(grid_lines)
    if not table.rows:
        raise PuzzleError("expected the rows of a grid after the genre line")
    genre = named or fallback or _genre_of(table.rows, section.around)
    clues = tuple(clue for row in table.rows for clue in _clues(row, genre))
    grid = Grid(len(table.rows[0].tokens), len(table.rows))
    meta, repeats = _meta(entries, grid_lines)
    warnings = (*table.warnings, *repeats, *_gaps(table.rows, grid_lines, named))
    return Reading(Puzzle(genre, grid, clues, meta), section.lines[0].number, warnings)


def _sort(lines: list[Line], around: list[Line]) -> tuple[list[Line], list[Line]]:
    """Part the `key: value` lines from the grid's. Headings above the grid join `around`."""
    entries, grid = [], []
    started = False
    for line in lines:
        role = role_of(line.text)
        if role in (Role.ENTRY, Role.LINK, Role.GENRE):
            entries.append(line)
        elif role is Role.HEADING and not started:
            around.append(line)
        elif role is not Role.COMMENT:
            grid.append(Line(line.number, _REMARK.sub("", line.text)))
            started = started or bool(line.text.strip(DELIMITERS + ' "'))
    return entries, grid


def _meta(entries: list[Line], grid: list[Line]) -> tuple[dict[str, str], list[str]]:
    padded = any(mark in line.text for line in grid for mark in DELIMITERS + '"')
    meta: dict[str, str] = {}
    warnings = []
    for number, text in entries:
        pair = entry(text, padded=padded) or entry(text)
        if pair and pair[0] not in meta:
            meta[pair[0]] = pair[1]
        else:
            warnings.append(f"line {number} repeats a key, and was skipped")
    return tidy(meta), warnings


def _clues(row: Row, genre: Genre) -> list[Clue]:
    clues = []
    for text, column in row.tokens:
        try:
            clues.append(cells.clue_of(text, genre))
        except PuzzleError as error:
            raise PuzzleError(error.message, line=row.line, column=column) from None
    return clues


def _genre_of(rows: list[Row], around: list[Line]) -> Genre:
    """Without a genre line: the genre that a heading names, or the one that the clues fit."""
    if genre := cells.genre_mentioned(" ".join(line.text for line in around)):
        return genre
    for number, text in around[-1:]:
        if close := get_close_matches(text.strip().lower()[:40], GENRES, n=1, cutoff=0.75):
            message = f"expected {cells.GENRE_NAMES}, found {quoted(text.strip())}"
            raise PuzzleError(f"{message}; did you mean {close[0]}?", line=number, column=1)
    tokens = [token.text for row in rows for token in row.tokens]
    if genre := cells.genre_of(cells.read_cell(text) for text in tokens if cells.is_cell(text)):
        return genre
    number, text = around[-1] if around else Line(rows[0].line, "")
    found = f", found {quoted(text.strip())}" if text else ""
    raise PuzzleError(
        f"expected a genre line, {cells.GENRE_NAMES}{found}; the clues do not tell which it is,"
        " so add that line or pass --genre",
        line=number,
        column=1,
    )


def _gaps(rows: list[Row], lines: list[Line], named: Genre | None) -> tuple[str, ...]:
    """Blank lines between blocks of rows may be spacing, or may part two puzzles."""
    kept = {row.line for row in rows}
    inside = [line for line in lines if rows[0].line <= line.number <= rows[-1].line]
    pattern = "".join("r" if line.number in kept else " " for line in inside)
    blocks = pattern.split()
    if len(blocks) < 2 or min(map(len, blocks)) < 2:
        return ()
    gap = inside[pattern.index(" ")].number
    if named:
        return (f"line {gap} is blank, and the rows around it were read as one puzzle",)
    raise PuzzleError(
        "this blank line may part two puzzles or lie within one;"
        " start each puzzle with a genre line",
        line=gap,
    )
