"""The charts that come with the game, on their shelves."""

from kugiri.atlas.shelf import Chart, Shelf, chart, charts, shelves

__all__ = ["Chart", "Shelf", "chart", "charts", "shelves"]
