"""`kugiri atlas`."""

from collections import Counter
from itertools import groupby
from typing import Annotated

import typer

from kugiri import atlas
from kugiri.cli.output import Exit, emit, say, warn
from kugiri.cli.progress import Progress
from kugiri.cli.sources import JsonOption


def command(
    verify: Annotated[
        bool, typer.Option("--verify", help="Prove with both solvers that every chart is sound.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """List the charts that come with the game."""
    if verify:
        raise typer.Exit(_verify(as_json))
    for shelf in atlas.shelves():
        if as_json:
            for chart in shelf.charts:
                emit(_fields(chart))
        else:
            _tell(shelf)


def _fields(chart: atlas.Chart) -> dict[str, object]:
    shelf = next(shelf for shelf in atlas.shelves() if shelf.id == chart.shelf)
    return {
        "id": chart.id,
        "genre": shelf.genre.name,
        "shelf": shelf.id,
        "classic": shelf.classic,
        "width": shelf.width,
        "height": shelf.height,
        "level": chart.level,
        "puzzle": str(chart.puzzle),
    }


def _tell(shelf: atlas.Shelf) -> None:
    say(f"{shelf.id}: {len(shelf.charts)} charts{', classic' if shelf.classic else ''}")
    for level, run in groupby(shelf.charts, lambda chart: chart.level):
        first, *others = run
        say(f"  {level:<6}  {first.id}{f' to {others[-1].id}' if others else ''}")


def _verify(as_json: bool) -> Exit:
    from kugiri.atlas.verify import verify_atlas

    sound: Counter[bool] = Counter()
    with Progress("Verified", len(atlas.charts())) as progress:
        for chart, faults in verify_atlas():
            sound[not faults] += 1
            with progress.step():
                for fault in faults:
                    warn(f"{chart.id}: {fault}")
                if as_json:
                    emit({**_fields(chart), "faults": faults})
    if not as_json:
        say(f"{sound[True]} of {sound.total()} charts are sound: one answer by both solvers.")
    return Exit.NEGATIVE if sound[False] else Exit.SUCCESS
