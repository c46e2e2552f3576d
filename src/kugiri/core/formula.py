"""A puzzle's rules as a SAT formula."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kugiri.core.answer import Answer
from kugiri.core.marks import Mark


class Claim(NamedTuple):
    """A mark, in terms of the variables."""

    mark: Mark
    clause: list[int]
    """True in exactly the answers that have the mark."""
    holds: bool = True
    """False if the clause is true in exactly those that lack it."""


@dataclass
class Formula:
    """Clauses whose models, read on the variables 1 to `deciding`, are exactly the answers."""

    clauses: list[list[int]]
    deciding: int
    read: Callable[[Sequence[int]], Answer]
    """The answer in which these deciding variables are true."""
    claims: Callable[[], Iterable[Claim]] = field(default=list)
    lemmas: Callable[[], list[list[int]]] = field(default=list)
    """Clauses that follow from the others, worth their cost only when the search is stuck."""
