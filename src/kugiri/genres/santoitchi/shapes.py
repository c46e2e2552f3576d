"""The shapes that a region can take: three cells, straight or bent."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from kugiri.core.bits import bit_set
from kugiri.core.grid import Grid


class Shape(NamedTuple):
    """A region's cells, and its ring: the cells that share an edge with it."""

    cells: tuple[int, ...]
    ring: tuple[int, ...]
    cell_bits: int
    ring_bits: int
    inner_edges: frozenset[tuple[int, int]]


@lru_cache(maxsize=8192)
def shapes_at(grid: Grid, cell: int) -> tuple[Shape, ...]:
    """Every shape on a board that holds a cell: 18 of them, away from the edge."""
    neighbours = grid.neighbours
    triples = {
        tuple(sorted((cell, second, third)))
        for second in neighbours[cell]
        for third in neighbours[cell] + neighbours[second]
        if third not in (cell, second)
    }
    shapes = []
    for cells in sorted(triples):
        ring = tuple(sorted({other for each in cells for other in neighbours[each]} - set(cells)))
        edges = frozenset((a, b) for a, b in combinations(cells, 2) if b in neighbours[a])
        shapes.append(Shape(cells, ring, bit_set(cells), bit_set(ring), edges))
    return tuple(shapes)
