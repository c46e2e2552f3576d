"""Packs the page so that a first visit costs two round trips: the document, then all it needs."""

import posixpath
import re
from collections.abc import Callable, Mapping

from kugiri.server.headers import POLICY
from kugiri.server.site import data, modules

INDEX = "index.html"
GENERATOR = '<meta name="generator" content="Kugiri">'

# The page imports these on demand, but every visit begins with one, so they come with the entry.
FIRST_SCREENS = ("atlas/screen.js", "play/screen.js")

_SCRIPT = re.compile(r'<script type="module" src="([^"]+)">')
_STYLESHEET = re.compile(r' *<link rel="stylesheet" href="([^"]+)" ?/?>\n')
_CHARSET = re.compile(r"<meta charset=[^>]*>")
_ADDRESS = re.compile(r'(?<=\s)(href|src)="([^"#]+)')


def pack(
    sources: Mapping[str, bytes], place: Callable[[str], str], server: bool
) -> dict[str, bytes]:
    """The files of `web/` as they are sent. `place` gives the address that a file will have."""
    texts = {
        path: "\n".join(content.decode().splitlines()) + "\n"
        for path, content in sources.items()
        if path.endswith((".html", ".css", ".js"))
    }
    (entry,) = _SCRIPT.findall(texts[INDEX])
    scripts = {path: text for path, text in texts.items() if path.endswith(".js")}
    texts |= modules.pack(scripts, posixpath.normpath(entry), FIRST_SCREENS)
    texts |= _join_styles(texts)
    index = _with_head(texts[INDEX], server)

    def move(found: re.Match[str]) -> str:
        path = posixpath.normpath(found[2])
        known = path in sources or path in texts or path == data.ATLAS
        return f'{found[1]}="{place(path)}' if known else found[0]

    texts[INDEX] = _ADDRESS.sub(move, index)
    return {**sources, **{path: text.encode() for path, text in texts.items()}}


def _join_styles(texts: Mapping[str, str]) -> dict[str, str]:
    """One sheet for all that the document links, beside the first so that its URLs still hold."""
    paths = [posixpath.normpath(path) for path in _STYLESHEET.findall(texts[INDEX])]
    joined = posixpath.join(posixpath.dirname(paths[0]), "joined.css")
    links = iter([f'<link rel="stylesheet" href="{joined}">\n'])
    return {
        INDEX: _STYLESHEET.sub(lambda _: next(links, ""), texts[INDEX]),
        joined: modules.strip("".join(texts[path] for path in paths)),
    }


def _with_head(index: str, server: bool) -> str:
    head = [GENERATOR]
    if not server:
        # A plain web host will not send the policy as a header.
        head.append(f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">')
    head.append(f'<link rel="preload" href="{data.ATLAS}" as="fetch" crossorigin>')
    return _CHARSET.sub(lambda charset: "\n".join([charset[0], *head]), index, count=1)
