"""The whole static game, as the server sends it and as `export-site` writes it."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path, PurePosixPath

from kugiri import atlas
from kugiri.formats import link

WEB = Path(__file__).parents[1] / "web"

# Not `mimetypes`: on Windows it asks the registry, which may call a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class _Files(Mapping[str, bytes]):
    """Files by path, each made when it is first asked for."""

    def __init__(self, makers: Mapping[str, Callable[[], bytes]]) -> None:
        self._makers = {path: cache(make) for path, make in makers.items()}

    def __getitem__(self, path: str) -> bytes:
        return self._makers[path]()

    def __contains__(self, path: object) -> bool:
        return path in self._makers

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


def files(server: bool) -> Mapping[str, bytes]:
    """Every file of the game by its path. `server` tells the page whether the routes exist."""
    makers: dict[str, Callable[[], bytes]] = {
        path.relative_to(WEB).as_posix(): path.read_bytes
        for path in sorted(WEB.rglob("*"))
        if path.suffix in _MEDIA_TYPES
    }
    makers["data/atlas.json"] = partial(_atlas, server)
    for shelf in atlas.shelves():
        makers[f"data/steps/{shelf.id}.json"] = partial(_steps, shelf)
    return _Files(makers)


def headers(path: str) -> dict[str, str]:
    """The type of one of the files, and how long a browser may keep it."""
    return {"Content-Type": _MEDIA_TYPES[PurePosixPath(path).suffix], "Cache-Control": "no-cache"}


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
            "charts": [
                {"id": chart.id, "level": chart.level, "code": link.encode(chart.puzzle)}
                for chart in shelf.charts
            ],
        }
        for shelf in atlas.shelves()
    ]
    return json.dumps({"server": server, "shelves": shelves}, separators=(",", ":")).encode()
