"""What the tests of every format share."""

from kugiri import Puzzle, PuzzleError
from kugiri.formats.read import read_all
from kugiri.genres import GENRES


def board(genre, rows, **meta):
    """A puzzle from rows that `/` parts, made without the reader under test."""
    clues = [
        [
            None if token == "." else int(token) if token.isdigit() else token
            for token in row.split()
        ]
        for row in rows.split("/")
    ]
    return Puzzle.from_rows(GENRES[genre], clues, meta)


def reading(source, genre=None):
    """The one result of a source, which must be a puzzle."""
    [result] = read_all(source, genre)
    assert not isinstance(result, PuzzleError), result
    return result


def refusal(source, genre=None):
    """The one result of a source, which must be an error."""
    [result] = read_all(source, genre)
    assert isinstance(result, PuzzleError), result
    return result
