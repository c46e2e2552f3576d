"""A puzzle's rules as a SAT formula."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from kugiri.core.answer import Answer


@dataclass
class Formula:
    """Clauses whose models, read on the variables 1 to `deciding`, are exactly the answers."""

    clauses: list[list[int]]
    deciding: int
    read: Callable[[Sequence[int]], Answer]
    """The answer in which these deciding variables are true."""
    lemmas: Callable[[], list[list[int]]] = field(default=list)
    """Clauses that follow from the others, worth their cost only when the search is stuck."""
