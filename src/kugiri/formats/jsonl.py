"""JSON: objects whose `puzzle` field holds a puzzle, as the commands print them."""

import json
from collections.abc import Sequence

from kugiri.core.errors import PuzzleError
from kugiri.core.puzzle import Puzzle
from kugiri.formats.reading import Line, quoted

VERSION = 1


def write(puzzle: Puzzle) -> str:
    """One line of JSON. Only `puzzle` is read back; the rest saves other programs a parser."""
    return json.dumps(
        {
            "version": VERSION,
            "genre": puzzle.genre.name,
            "width": puzzle.width,
            "height": puzzle.height,
            "puzzle": str(puzzle),
        }
    )


def load(text: str, line: int | None = None) -> object:
    """Parse JSON that starts at a line. Every way of failing is a PuzzleError."""
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        message = f"the JSON is damaged: {error.msg.lower().removesuffix(' at')}"
        if line is None:
            raise PuzzleError(message) from None
        raise PuzzleError(message, line=line + error.lineno - 1, column=error.colno) from None
    except (RecursionError, ValueError):
        raise PuzzleError("expected JSON without huge numbers or deep nesting", line=line) from None


def records(lines: Sequence[Line]) -> list[object]:
    """The records of one JSON value: itself, or the items of a list."""
    value = load("\n".join(line.text for line in lines), lines[0].number)
    return value if isinstance(value, list) and value else [value]


def puzzle_field(record: object) -> str:
    """The text of a record's puzzle. A bare string is that text itself."""
    if isinstance(record, str):
        return record
    if isinstance(record, dict):
        if isinstance(version := record.get("version"), int) and version > VERSION:
            raise PuzzleError("this JSON is from a newer release of Kugiri")
        if isinstance(text := record.get("puzzle"), str):
            return text
        if isinstance(error := record.get("error"), str):
            raise PuzzleError(f"expected a puzzle, found an earlier error: {quoted(error)}")
    raise PuzzleError("expected a JSON object with text in its `puzzle` field")
