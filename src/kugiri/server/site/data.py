"""What the engine hands to the page: the atlas, and the steps behind the hints."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kugiri import atlas
from kugiri.formats import link

ATLAS = "data/atlas.json"


def makers(server: bool) -> dict[str, Callable[[], bytes]]:
    """A function for each data file, by the file's path."""
    steps = {f"data/steps/{shelf.id}.json": partial(_steps, shelf) for shelf in atlas.shelves()}
    return {ATLAS: partial(_atlas, server), **steps}


def _steps(shelf: atlas.Shelf) -> bytes:
    from kugiri.atlas.steps import shelf_steps

    return shelf_steps(shelf)


def _atlas(server: bool) -> bytes:
    shelves = [
        {
            "id": shelf.id,
            "genre": shelf.genre.name,
            "width": shelf.width,
            "height": shelf.height,
            "classic": shelf.classic,
            "charts": [_chart(chart) for chart in shelf.charts],
        }
        for shelf in atlas.shelves()
    ]
    return json.dumps({"server": server, "shelves": shelves}, separators=(",", ":")).encode()


def _chart(chart: atlas.Chart) -> dict[str, str]:
    code = link.encode(replace(chart.puzzle, meta={}))
    return {"id": chart.id, "level": chart.level, "code": code}
