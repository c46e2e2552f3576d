"""Splitting a source into one section a puzzle, so that a bad one spoils no other."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from kugiri.formats import addresses
from kugiri.formats.lines import Role, entry, genre_line, role_of
from kugiri.formats.reading import Line

_WRAPPED_AFTER = 40
_REST_OF_LINK = re.compile(r"[\w+/=%.&@-]+", re.ASCII)
_ADDRESS_KEYS = ("source", "link", "url")


@dataclass
class Section:
    """The lines of one puzzle. Its kind is its first line's role: ROW if it has no genre line."""

    kind: Role
    lines: list[Line]
    around: list[Line] = field(default_factory=list)
    """Headings and `key: value` lines that stand outside the puzzle itself."""


def is_link(argument: str) -> bool:
    """Whether a command's argument is a link rather than the name of a file."""
    return role_of(argument) is Role.LINK


def split(lines: list[Line]) -> Iterator[Section]:
    """The sections in order. A source of headings alone is one section of that kind."""
    roles = [role_of(line.text) for line in lines]
    last: Section | None = None
    around: list[Line] = []
    at = 0
    while at < len(lines):
        role, end = roles[at], at + 1
        among_json = last is not None and last.kind is Role.JSON
        if role in (Role.HEADING, Role.ENTRY) and not among_json:
            around.append(lines[at])
        elif (margin := _end_of_margin(lines, roles, at)) > at:
            end = margin
        elif role not in (Role.BLANK, Role.COMMENT):
            role = Role.JSON if role in (Role.HEADING, Role.ENTRY) else role
            end = _ENDS[role](lines, roles, at)
            for section in _sections(role, lines[at:end]):
                if last:
                    yield last
                last, section.around, around = section, around, []
        at = end
    if last:
        last.around += around
        yield last
    elif around:
        yield Section(Role.HEADING, around)


def _sections(role: Role, lines: list[Line]) -> Iterator[Section]:
    if role is not Role.LINK:
        yield Section(role, lines)
        return
    number = lines[0].number
    *others, final = addresses.find(lines[0].text) or [lines[0].text]
    yield from (Section(role, [Line(number, link)]) for link in others)
    yield Section(role, [Line(number, final), *lines[1:]])


def _end_of_margin(lines: list[Line], roles: list[Role], start: int) -> int:
    """The end of a sheet's blank rows that lead to no grid, as under a title; else `start`."""
    for at in range(start, len(lines)):
        if roles[at] is not Role.ROW:
            return at
        if not _is_blank(lines[at]):
            return start
    return len(lines)


def _is_blank(line: Line) -> bool:
    return not line.text.strip(' \t,;"')


def _end_of_text(lines: list[Line], roles: list[Role], start: int) -> int:
    """A grid ends at another puzzle, or at words that no row follows directly."""
    end = start + 1
    has_rows, gap, words = roles[start] is Role.ROW, False, False
    for at in range(start + 1, len(lines)):
        role = roles[at]
        if role in (Role.LINK, Role.GENRE) and (pair := entry(lines[at].text)) and pair[1]:
            role = Role.ENTRY if not has_rows or pair[0] in _ADDRESS_KEYS else role
        if role in (Role.GENRE, Role.LINK, Role.JSON, Role.PZPRV3):
            break
        if role is Role.BLANK or (role is Role.ROW and _is_blank(lines[at])):
            gap = has_rows
        if role is Role.ROW and words and gap:
            break
        if role is Role.ROW or not has_rows or (role is Role.ENTRY and not gap and not words):
            end, words = at + 1, False
        elif role in (Role.HEADING, Role.ENTRY):
            words = True
        if role is Role.ROW and not _is_blank(lines[at]):
            has_rows, gap = True, False
    return end


def _end_of_link(lines: list[Line], roles: list[Role], start: int) -> int:
    """Mail programs wrap long links, so bare words straight after one may be the rest of it."""
    end = start + 1
    while (
        end < len(lines)
        and len(lines[end - 1].text) >= _WRAPPED_AFTER
        and roles[end] in (Role.HEADING, Role.ROW)
        and _REST_OF_LINK.fullmatch(lines[end].text.strip())
    ):
        end += 1
    return end


def _end_of_json(lines: list[Line], roles: list[Role], start: int) -> int:
    """A value on one line ends there. An indented one ends at its unindented closing bracket."""
    if lines[start].text.strip() not in ("{", "["):
        return start + 1
    for at in range(start + 1, len(lines)):
        if lines[at].text.startswith(("}", "]")):
            return at + 1
        if roles[at] is Role.GENRE:
            return at
    return len(lines)


def _end_of_pzprv3(lines: list[Line], roles: list[Role], start: int) -> int:
    """The file's own genre line, and the links that it may hold, start no new puzzle."""
    for at in range(start + 2, len(lines)):
        if roles[at] is Role.PZPRV3 or genre_line(lines[at].text):
            return at
        if roles[at] is Role.LINK and not lines[at].text.lstrip().startswith(('"', "info:")):
            return at
    return len(lines)


_ENDS = {
    Role.GENRE: _end_of_text,
    Role.ROW: _end_of_text,
    Role.LINK: _end_of_link,
    Role.JSON: _end_of_json,
    Role.PZPRV3: _end_of_pzprv3,
}
