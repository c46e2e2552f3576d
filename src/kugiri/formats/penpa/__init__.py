"""Penpa+ links, which hold only a drawing, and perhaps an answer to compare a solver's with."""

from kugiri.formats.penpa.reader import read
from kugiri.formats.penpa.writer import write

__all__ = ["read", "write"]
