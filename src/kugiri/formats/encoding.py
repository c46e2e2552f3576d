"""From the bytes of a file, as any editor or spreadsheet saved them, to lines of text."""

import codecs
import re

from kugiri.core.errors import PuzzleError
from kugiri.formats.limits import MAX_LINES, MAX_SOURCE_BYTES
from kugiri.formats.reading import Line

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_SAVE_AS_TEXT = "save it as CSV or plain text"
_NOT_TEXT = (
    ((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"), f"this is a workbook or an archive; {_SAVE_AS_TEXT}"),
    ((b"{\\rtf",), f"this is rich text; {_SAVE_AS_TEXT}"),
    ((b"\x1f\x8b",), "this is a compressed file; unpack it first"),
    ((b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8"), "a puzzle cannot be read from a picture"),
)
_JAPANESE = re.compile("[\u3000-\u30ff\uff01-\uff5e←↑→↓○]|[\u4e00-\u9fff]{2}")
_LINE_END = re.compile("\r\r\n|\r\n|[\n\r\f]")
# Marks left by joining files, by DOS, and by copying from web pages and terminals.
_INVISIBLE = re.compile("[\ufeff\u200b\ufe0f\x1a]|\x1b\\[[0-9;]{0,20}m")


def decode(source: bytes | str) -> tuple[str, tuple[str, ...]]:
    """The text of a source, and a warning if its encoding had to be guessed."""
    if len(source) > MAX_SOURCE_BYTES:
        raise PuzzleError(f"a source may be at most {MAX_SOURCE_BYTES // 10**6} MB; split it up")
    if isinstance(source, str):
        return source, ()
    for signatures, message in _NOT_TEXT:
        if source.startswith(signatures):
            raise PuzzleError(message)
    encoding = _unicode_encoding(source)
    try:
        return source.decode(encoding), ()
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise PuzzleError(f"this is not text, or it is damaged {encoding.upper()}") from None
    text, guess = _legacy(source)
    return text, (f"the file is not UTF-8, and was read as {guess}",)


def lines_of(text: str) -> list[Line]:
    """Number the lines of a text, whatever ends them."""
    if "\0" in text:
        raise PuzzleError(f"this is not text; {_SAVE_AS_TEXT}")
    lines = _LINE_END.split(_INVISIBLE.sub("", text), maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES and lines[-1]:
        raise PuzzleError(f"a source may have at most {MAX_LINES:,} lines; split it up")
    return [Line(number, line) for number, line in enumerate(lines, 1)]


def _unicode_encoding(data: bytes) -> str:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return encoding
    if data.count(0) <= len(data) // 20:
        return "utf-8"
    # Without a mark, UTF-16 shows itself by the zero half of each ASCII character.
    return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"


def _legacy(data: bytes) -> tuple[str, str]:
    """Japanese Windows saves Shift JIS; Western Windows saves its own Latin."""
    data = data.removeprefix(codecs.BOM_UTF8)
    japanese = data.decode("cp932", errors="replace")
    if "\ufffd" not in japanese and _JAPANESE.search(japanese):
        return japanese, "Shift JIS"
    return data.decode("cp1252", errors="replace"), "Windows-1252"
