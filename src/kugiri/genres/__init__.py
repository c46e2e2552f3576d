"""The registry of genres."""

from kugiri.core.genre import Genre
from kugiri.genres.santoitchi import SANTOITCHI
from kugiri.genres.sashigane import SASHIGANE

GENRES: dict[str, Genre] = {genre.name: genre for genre in (SANTOITCHI, SASHIGANE)}
