"""A picture as SVG, on its own white ground so that it reads in a dark notebook too."""

import re
from collections.abc import Iterable
from html import escape

from kugiri.core.puzzle import Puzzle
from kugiri.drawing.figures import INK, PAPER, Areas, Circle, Figure, Label, Lines, Point, figures
from kugiri.drawing.picture import Picture, picture

_CELL = 40
_MARGIN = 8
_FONTS = "'Source Sans 3', 'Source Sans Pro', 'Helvetica Neue', Arial, sans-serif"
_HALF_DIGIT = 0.345
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def puzzle_svg(puzzle: Puzzle) -> str:
    """The SVG of a puzzle's clues."""
    return draw(picture(puzzle))


def draw(picture: Picture) -> str:
    """A whole SVG document, which can also stand inside HTML."""
    puzzle = picture.puzzle
    width, height = (side * _CELL + 2 * _MARGIN for side in (puzzle.width, puzzle.height))
    name = puzzle.meta.get("title") or f"{puzzle.genre.title} {puzzle.width}×{puzzle.height}"
    lines = [
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            f' viewBox="0 0 {width} {height}" role="img">'
        ),
        f"<title>{escape(_NOT_XML.sub(' ', name))}</title>",
        f'<rect width="{width}" height="{height}" fill="{PAPER}"/>',
        (
            f'<g transform="translate({_MARGIN} {_MARGIN})" font-family="{_FONTS}"'
            ' text-anchor="middle">'
        ),
        *filter(None, map(_element, figures(picture))),
        "</g>",
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _element(figure: Figure) -> str:
    match figure:
        case Lines([_, *_] as ends, ink, width, dash):
            style = f'stroke-dasharray="{_n(dash)}" stroke-dashoffset="{_n(dash / 2)}"'
            style = style if dash else 'stroke-linecap="square"'
            return f'<path d="{_path(ends)}" stroke="{ink}" stroke-width="{_n(width)}" {style}/>'
        case Areas([_, *_] as outlines, ink):
            return f'<path d="{_path(outlines)}" fill="{ink}"/>'
        case Circle((x, y), radius, ink, ring):
            stroke = f' stroke="{INK}" stroke-width="{_n(ring)}"' if ring else ""
            return f'<circle cx="{_n(x)}" cy="{_n(y)}" r="{_n(radius)}" fill="{ink}"{stroke}/>'
        case Label((x, y), text, size):
            # Not dominant-baseline, which many drawing programs ignore.
            place = f'x="{_n(x)}" y="{_n(y + _HALF_DIGIT * size)}" font-size="{_n(size)}"'
            return f'<text {place} fill="{INK}">{escape(text)}</text>'
    return ""


def _path(runs: Iterable[Iterable[Point]]) -> str:
    return "".join("M" + "L".join(f"{_n(x)} {_n(y)}" for x, y in run) for run in runs)


def _n(cells: float) -> str:
    return f"{round(cells * _CELL, 3):g}"
