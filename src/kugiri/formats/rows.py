"""Cutting the rows of a grid into cells: by spaces, by a spreadsheet's delimiter, or not at all."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from kugiri.core.errors import PuzzleError
from kugiri.formats.cells import is_cell, read_cell
from kugiri.formats.reading import Line, counted

DELIMITERS = "\t;,"
_PUNCTUATION = str.maketrans("，、；“”", ',,;""')


class Token(NamedTuple):
    """A cell as it was typed, and the column of the line at which it starts."""

    text: str
    column: int


class Row(NamedTuple):
    """The cells of one line."""

    line: int
    tokens: list[Token]


@dataclass(frozen=True)
class Table:
    """Rows of equal length, and what had to be assumed to get them."""

    rows: list[Row]
    warnings: tuple[str, ...] = ()


def cut(lines: list[Line]) -> Table:
    """Cut lines, blank ones among them, into a rectangle of tokens."""
    lines = [Line(number, text.translate(_PUNCTUATION)) for number, text in lines]
    for delimiter in DELIMITERS:
        if any(delimiter in text for _, text in lines):
            rows = [
                _fields(line, delimiter) for line in lines if delimiter in line.text or _ink(line)
            ]
            if not _holds_whole_rows(rows):
                return _sheet(rows)
    return _typed(lines)


def _ink(line: Line) -> bool:
    return bool(line.text.strip())


def _fields(line: Line, delimiter: str) -> Row:
    tokens = []
    column = 1
    for field in line.text.split(delimiter):
        text = field.strip().strip("\"'").strip()
        tokens.append(Token(text, column + max(field.find(text), 0)))
        column += len(field) + 1
    return Row(line.number, tokens)


def _holds_whole_rows(rows: list[Row]) -> bool:
    """Whether the delimiter is only padding or a stray, around rows that are typed out."""
    filled = [(at, text) for row in rows for at, (text, _) in enumerate(row.tokens) if text]
    if any(len(parts := text.split()) > 1 and all(map(is_cell, parts)) for _, text in filled):
        return True
    one_column = len({at for at, _ in filled}) == 1
    return one_column and any(len(text) > 1 and not is_cell(text) for _, text in filled)


def _typed(lines: list[Line]) -> Table:
    word = re.compile(r"[^\s;,\"']+")
    rows = [
        Row(number, [Token(found[0], found.start() + 1) for found in word.finditer(text)])
        for number, text in lines
    ]
    rows = [row for row in rows if row.tokens]
    if any(len(row.tokens) > 1 for row in rows):
        return Table(_even(rows, ""))
    singles = [Row(row.line, _characters(row.tokens[0])) for row in rows]
    if len({len(row.tokens) for row in singles}) > 1 and all(
        is_cell(r.tokens[0].text) for r in rows
    ):
        return Table(rows)
    return Table(_even(singles, " (without spaces, each character is a cell)"))


def _characters(token: Token) -> list[Token]:
    # Word processors turn three full stops into an ellipsis.
    return [
        Token(character, token.column + offset)
        for offset, typed in enumerate(token.text)
        for character in typed.replace("…", "...")
    ]


def _sheet(rows: list[Row]) -> Table:
    """Where empty cells are spelt out, blank fields are the sheet's margin; else they are cells."""
    texts = {text for row in rows for text, _ in row.tokens}
    if any(text and is_cell(text) and read_cell(text) is None for text in texts):
        return Table(_even(_without_margin(rows), ""))
    width = max(len(row.tokens) for row in rows)
    warnings = []
    if any(len(row.tokens) < width for row in rows):
        warnings.append(f"short rows were filled up to {counted(width, 'cell')} with empty ones")
    rows = [Row(line, tokens + [Token("", 1)] * (width - len(tokens))) for line, tokens in rows]
    columns = list(zip(*(row.tokens for row in rows), strict=True))
    sides = (rows[0].tokens, rows[-1].tokens, columns[0], columns[-1])
    if any(not any(text for text, _ in side) for side in sides):
        warnings.append(
            f"blank rows or columns at the edge were read as part of a {width}x{len(rows)} board;"
            " put `.` in its empty cells to show where it ends"
        )
    return Table(rows, tuple(warnings))


def _without_margin(rows: list[Row]) -> list[Row]:
    filled = [at for row in rows for at, (text, _) in enumerate(row.tokens) if text]
    inside = slice(min(filled), max(filled) + 1)
    return [Row(line, tokens[inside]) for line, tokens in rows if any(text for text, _ in tokens)]


def _even(rows: list[Row], hint: str) -> list[Row]:
    """Refuse rows of unequal length, blaming one that differs from the most."""
    lengths = [len(row.tokens) for row in rows]
    width = max(dict.fromkeys(lengths), key=lengths.count, default=0)
    for line, tokens in rows:
        if len(tokens) != width:
            last = tokens[-1]
            column = tokens[width].column if len(tokens) > width else last.column + len(last.text)
            message = f"expected {counted(width, 'cell')} like the other rows, found {len(tokens)}"
            raise PuzzleError(message + hint, line=line, column=column)
    return rows
