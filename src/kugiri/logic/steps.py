"""An explanation and its steps, as data."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from kugiri.core.answer import Answer
from kugiri.core.grid import Grid
from kugiri.core.level import Level
from kugiri.core.marks import Mark
from kugiri.core.technique import Way
from kugiri.logic.verdict import Status


@dataclass(frozen=True)
class Step:
    """One thing to see and draw."""

    technique: str
    title: str
    level: Level
    text: str
    cells: tuple[int, ...]
    """Where to look."""
    marks: tuple[Mark, ...]
    """What the step concludes."""
    premises: tuple[Mark, ...] = ()
    """The marks of earlier steps that it rests on."""
    ways: tuple[Way, ...] = ()
    """The candidate shapes that stand."""
    ruled_out: tuple[Way, ...] = ()
    """The candidate shapes that it shows to fail."""
    chain: tuple["Step", ...] = ()
    """A what-if's links: the supposition first, the contradiction last."""

    def to_json(self, grid: Grid) -> dict[str, Any]:
        """The step as `kugiri explain --json` prints it."""
        return {
            "technique": self.technique,
            "title": self.title,
            "level": self.level.value,
            "text": self.text,
            "cells": grid.places(self.cells),
            "marks": [mark.to_json(grid) for mark in self.marks],
            "premises": [mark.to_json(grid) for mark in self.premises],
            "ways": _ways_json(grid, self.ways),
            "ruled_out": _ways_json(grid, self.ruled_out),
            "chain": [link.to_json(grid) for link in self.chain],
        }


@dataclass(frozen=True)
class Explanation:
    """The logical path through a puzzle, as far as the ladder gets."""

    grid: Grid = field(repr=False)
    status: Status
    level: Level | None
    """None unless the steps finish the puzzle."""
    text: str
    """The outcome in a sentence."""
    answer: Answer | None = field(default=None, repr=False)
    steps: tuple[Step, ...] = field(default=(), repr=False)

    @property
    def solved(self) -> bool:
        """Whether the steps finish the puzzle."""
        return self.level is not None

    def to_json(self) -> dict[str, Any]:
        """The explanation as `kugiri explain --json` prints it."""
        return {
            "status": self.status.value,
            "level": self.level and self.level.value,
            "solved": self.solved,
            "text": self.text,
            "answer": self.answer,
            "steps": [step.to_json(self.grid) for step in self.steps],
        }


def _ways_json(grid: Grid, ways: Iterable[Way]) -> list[dict[str, Any]]:
    return [{"cells": grid.places(way.cells), "shaded": grid.places(way.shaded)} for way in ways]
