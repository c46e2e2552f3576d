"""`kugiri explain`."""

from __future__ import annotations

import shutil
import textwrap
from typing import TYPE_CHECKING, Annotated

import typer

from kugiri.cli.boards import show
from kugiri.cli.output import Exit, emit, say
from kugiri.cli.solve import TimeLimitOption
from kugiri.cli.sources import Batch, Entry, GenreOption, JsonOption, SourcesArgument
from kugiri.core.marks import Mark
from kugiri.core.puzzle import Puzzle
from kugiri.drawing.picture import picture

if TYPE_CHECKING:
    from kugiri.core.step import Step
    from kugiri.logic.explain import Explanation

_WIDEST = 88


def command(
    sources: SourcesArgument,
    pictures: Annotated[bool, typer.Option(help="Draw the board at each step.")] = True,
    time_limit: TimeLimitOption = None,
    genre: GenreOption = None,
    as_json: JsonOption = False,
) -> None:
    """Solve puzzles step by step, and give their levels."""
    from kugiri.logic.explain import explain

    def work(entry: Entry) -> Exit:
        explanation = explain(entry.puzzle, time_limit=time_limit)
        if as_json:
            emit({**explanation.to_json(), "puzzle": str(entry.puzzle)})
        else:
            _walk_through(entry, explanation, pictures)
        return Exit.SUCCESS if explanation.solved else Exit.NEGATIVE

    Batch(sources, genre, as_json).run(work)


def _paragraph(text: str, lead: str = "") -> None:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    say(textwrap.fill(text, width, initial_indent=lead, subsequent_indent=" " * len(lead)))


def _walk_through(entry: Entry, explanation: Explanation, pictures: bool) -> None:
    puzzle = entry.puzzle
    say(f"{entry.name}: {puzzle.genre.title}, {puzzle.grid}\n")
    if pictures and explanation.steps:
        show(picture(puzzle), around=())
        _paragraph(_key(puzzle) + "\n")
        say()
    drawn: list[Mark] = []
    for number, step in enumerate(explanation.steps, 1):
        _tell(number, step)
        if pictures:
            _illustrate(puzzle, drawn, step)
        drawn += step.marks
    if pictures and explanation.steps:
        show(picture(puzzle, explanation.answer if explanation.solved else None, marks=drawn))
    _paragraph(explanation.text)
    say()


def _key(puzzle: Puzzle) -> str:
    shades = " █ is shaded, and • is not." if puzzle.genre.shades else ""
    return (
        "Brackets show where to look. A double line is a new border, and a thin line joins two "
        f"cells of one region.{shades} Letters trace the shapes that a step weighs."
    )


def _tell(number: int, step: Step) -> None:
    say(f"{number}. {step.technique} ({step.level})")
    _paragraph(step.text, "    ")
    for link in step.chain:
        _paragraph(link.text, "    - ")
    say()


def _illustrate(puzzle: Puzzle, drawn: list[Mark], step: Step) -> None:
    around = {*step.cells, *(cell for mark in step.marks for cell in mark.cells)}
    around.update(cell for way in step.ways for cell in (*way.cells, *way.shaded))
    around.update(cell for link in step.chain for cell in link.cells)
    show(picture(puzzle, marks=drawn, fresh=step.marks, focus=step.cells, ways=step.ways), around)
