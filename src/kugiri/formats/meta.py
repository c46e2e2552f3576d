"""A puzzle's title, author and the like, kept to what every format can carry on one line."""

import re
from collections.abc import Mapping

from kugiri.core.errors import PuzzleError
from kugiri.formats.limits import MAX_META_KEYS, MAX_META_LENGTH
from kugiri.formats.reading import quoted

KEY = r"[^\W\d_][\w -]{0,39}"
_KEY = re.compile(KEY)
# Line breaks would end a `key: value` line early, and escapes would command a terminal.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+")


def tidy(meta: Mapping[str, object]) -> dict[str, str]:
    """Check metadata from outside. Keys become lower case, and empty values are left out."""
    if len(meta) > MAX_META_KEYS:
        raise PuzzleError(f"a puzzle may have at most {MAX_META_KEYS} `key: value` entries")
    tidied = {}
    for key, value in meta.items():
        if not _KEY.fullmatch(key.lower()):
            raise PuzzleError(f"expected a key such as title or author, found {quoted(key)}")
        if not isinstance(value, str):
            raise PuzzleError(f"expected text as the value of {quoted(key)}")
        if len(value) > MAX_META_LENGTH:
            raise PuzzleError(f"the {key} may be at most {MAX_META_LENGTH:,} characters long")
        if text := _CONTROLS.sub(" ", value).strip():
            tidied[key.lower().strip()] = text
    return tidied


def left_out(meta: Mapping[str, str], kept: Mapping[str, str], holder: str) -> tuple[str, ...]:
    """The warning for metadata that a format has no place for."""
    lost = [key for key in meta if key not in kept]
    return (f"{holder} cannot hold the puzzle's {', '.join(lost)}",) if lost else ()
