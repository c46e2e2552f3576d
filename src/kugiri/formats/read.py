"""The one reader behind the commands, the API and the page. It knows a format by its content."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from warnings import warn

from kugiri.core.errors import PuzzleError
from kugiri.core.puzzle import Puzzle
from kugiri.formats import addresses, jsonl, link, penpa, puzzlink, pzprv3, typed
from kugiri.formats.addresses import Site
from kugiri.formats.cells import GENRE_NAMES, genre_named
from kugiri.formats.encoding import decode, lines_of
from kugiri.formats.limits import MAX_INFLATED_IN_ALL, MAX_PUZZLES
from kugiri.formats.lines import Role, entry
from kugiri.formats.meta import tidy
from kugiri.formats.reading import Context, Line, Reading, counted, located, quoted
from kugiri.formats.sections import Section, split

_KEYS_OUTSIDE = ("title", "author", "source", "level")


def read_all(source: bytes | str, genre: str | None = None) -> Iterator[Reading | PuzzleError]:
    """Each puzzle of a source, or the error in its place. Never raises, and yields at least once.

    `genre` serves the puzzles that do not name their own.
    """
    try:
        text, guesses = decode(source)
        context = Context(genre_named(genre) if genre else None)
        for count, result in enumerate(_read_text(text, context), 1):
            _refuse_excess(count, context)
            if guesses and isinstance(result, Reading):
                yield replace(result, warnings=guesses + result.warnings)
                guesses = ()
            else:
                yield result
    except PuzzleError as error:
        yield error


def read_one(source: bytes | str, genre: str | None = None) -> Puzzle:
    """The only puzzle of a source. What was guessed or left out is issued as a Python warning."""
    reading = _only(read_all(source, genre))
    dropped = ("the solver's marks are no part of the puzzle",) if reading.marks else ()
    for warning in reading.warnings + dropped:
        warn(warning, stacklevel=3)
    return reading.puzzle


def _refuse_excess(count: int, context: Context) -> None:
    if count > MAX_PUZZLES:
        raise PuzzleError(f"a source may hold at most {MAX_PUZZLES:,} puzzles; split it up")
    if context.inflated > MAX_INFLATED_IN_ALL:
        limit = f"{MAX_INFLATED_IN_ALL // 10**6} MB"
        raise PuzzleError(f"a source's Penpa+ links may inflate to {limit} in all; split it up")


def _only(results: Iterator[Reading | PuzzleError]) -> Reading:
    first, *others = islice(results, 2)
    if isinstance(first, PuzzleError):
        raise first
    for other in others:
        if isinstance(other, PuzzleError):
            raise other
        raise PuzzleError("expected one puzzle, found a second", line=other.line)
    return first


def _read_text(
    text: str, context: Context, *, nested: bool = False
) -> Iterator[Reading | PuzzleError]:
    previous: Reading | None = None
    empty = True
    for section in split(lines_of(text)):
        empty = False
        try:
            with located(section.lines[0].number):
                if section.kind is Role.JSON and not nested:
                    yield from _read_json(section.lines, context)
                    continue
                reading = _with_surroundings(_read_section(section, context), section.around)
        except PuzzleError as error:
            yield error
            continue
        # An old pzprv3 file ends with a link to its own puzzle.
        if not (previous and section.kind is Role.LINK and previous.puzzle == reading.puzzle):
            yield reading
        previous = reading if section.kind is Role.PZPRV3 else None
    if empty:
        yield PuzzleError("expected a puzzle, found nothing")


def _read_section(section: Section, context: Context) -> Reading:
    first = section.lines[0]
    if section.kind in (Role.GENRE, Role.ROW):
        return typed.read(section, context.genre)
    if section.kind is Role.PZPRV3:
        return pzprv3.read_file(section.lines, section.around)
    if section.kind is Role.LINK:
        return replace(_read_wrapped_link(section, context), line=first.number)
    expected = f"a genre line ({GENRE_NAMES}), a grid or a link"
    raise PuzzleError(f"expected {expected}, found {quoted(first.text)}", column=1)


def _read_json(lines: list[Line], context: Context) -> Iterator[Reading | PuzzleError]:
    line = lines[0].number
    records = jsonl.records(lines)
    for index, record in enumerate(records, 1):
        item = f"item {index}: " if len(records) > 1 else ""
        try:
            reading = _only(_read_text(jsonl.puzzle_field(record), context, nested=True))
        except PuzzleError as error:
            inside = "in the `puzzle` field, " if error.line else ""
            yield PuzzleError(f"{item}{inside}{error}", line=line)
        else:
            yield replace(reading, line=line)


def _read_wrapped_link(section: Section, context: Context) -> Reading:
    first, *rest = section.lines
    try:
        reading = _read_link(first.text, context)
    except PuzzleError:
        if not rest:
            raise
        return _read_link("".join(line.text.strip() for line in section.lines), context)
    section.around += rest
    return reading


def _read_link(address: str, context: Context) -> Reading:
    match addresses.identify(address):
        case Site.KUGIRI, rest:
            return Reading(link.decode(link.code_in(rest)))
        case Site.PUZZLINK, rest:
            return puzzlink.read(rest)
        case Site.PZPRV3, rest:
            return pzprv3.read_link(rest, address)
        case Site.PENPA, rest:
            return penpa.read(rest, context)
    if other := addresses.other_genre(address):
        raise PuzzleError(f"expected a puzz.link Sashigane link, found one of {quoted(other)}")
    raise PuzzleError(
        "expected a Kugiri link, a Penpa+ link or a puzz.link Sashigane link with its size,"
        f" found {quoted(address)}; short links cannot be followed"
    )


def _with_surroundings(reading: Reading, around: list[Line]) -> Reading:
    """Take a title or an author from outside the puzzle, and report the lines that were skipped."""
    if not around:
        return reading
    meta = dict(reading.puzzle.meta)
    skipped = []
    for line in sorted(around):
        pair = entry(line.text)
        if pair and pair[0] in _KEYS_OUTSIDE and pair[0] not in meta:
            meta[pair[0]] = pair[1]
        else:
            skipped.append(line)
    warnings = reading.warnings
    if skipped:
        more = f" and {counted(len(skipped) - 1, 'more line')}" if skipped[1:] else ""
        where = f"line {skipped[0].number} ({quoted(skipped[0].text.strip())}){more}"
        warnings += (f"skipped {where} as no part of a puzzle",)
    return replace(reading, puzzle=replace(reading.puzzle, meta=tidy(meta)), warnings=warnings)
