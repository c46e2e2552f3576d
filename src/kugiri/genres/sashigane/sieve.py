"""A first pass over all Ls at once, with the whole board held in one integer.

Listing every L costs more than solving most puzzles. So this pass keeps, for each direction and
length, the set of bends that could have such an arm, and narrows those sets by two rules:

- if every way to cover a cell crosses one of its edges, no other L may take either side;
- no L may bend around a cell that can only be covered through it.
"""

from collections.abc import Callable
from operator import lshift, rshift

from kugiri.core.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP
from kugiri.core.puzzle import ARROWS, Puzzle

CORNERS = ((RIGHT, DOWN), (LEFT, DOWN), (RIGHT, UP), (LEFT, UP))
"""The ways an L can face, across and then along."""

Arms = list[list[int]]
"""`arms[direction][length]` is a set of bends."""


class Sieve:
    """What is left of a puzzle's Ls. Rows are a bit apart, so that no shift wraps around."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.stride = stride = puzzle.width + 1
        self.board = sum(((1 << puzzle.width) - 1) << row * stride for row in range(puzzle.height))
        self._steps = (stride, 1, stride, 1)
        self._ahead: tuple[Callable[[int, int], int], ...] = (rshift, lshift, lshift, rshift)
        self._behind = self._ahead[2:] + self._ahead[:2]
        clues: dict[int | str, int] = {}
        for cell, clue in enumerate(puzzle.clues):
            if clue is not None:
                clues[clue] = clues.get(clue, 0) | 1 << cell + cell // puzzle.width
        self._empty = self.board ^ sum(clues.values())
        self._ends = [self._empty | clues.get(ARROWS[way ^ 2], 0) for way in DIRECTIONS]
        self._links = [clues.get(ARROWS[way], 0) for way in DIRECTIONS]
        self._bends = self.board ^ sum(self._links)
        self.unsized = [self._empty | clues.get("o", 0)] * len(CORNERS)
        """For each corner, the bends without a number that could face that way."""
        self.sized = [
            (corner, across, size - 1 - across, bends)
            for size, bends in clues.items()
            if isinstance(size, int)
            for across in range(max(1, size - puzzle.height), min(size - 1, puzzle.width))
            for corner in range(len(CORNERS))
        ]
        """For each exact shape (a corner and two lengths), the numbers that could have it."""
        self._clear = [self.board] * len(CORNERS)
        self.arms: Arms = []

    def run(self) -> bool:
        """Narrow until nothing changes. False if some cell can no longer be covered."""
        before = None
        while before != (self._links, self._clear):
            before = (self._links, self._clear)
            self.arms = [self._arms(way) for way in DIRECTIONS]
            if not self._conclude(*self._pair()):
                return False
        return True

    def _arms(self, way: int) -> list[int]:
        """The bends that have room for an arm of each length, given the links so far."""
        links, behind, step = self._links, self._behind[way], self._steps[way]
        unturned = ~(links[way ^ 1] | links[way ^ 3])
        ends = self._ends[way] & unturned & ~links[way]
        middles = self._empty & unturned
        bends = self._bends & ~links[way ^ 2]
        arms = [0]
        distance = step
        while bends:
            arms.append(bends & behind(ends, distance))
            bends &= behind(middles, distance)
            distance += step
        return arms

    def _pair(self) -> tuple[list[int], Arms]:
        """Match arms into Ls: the bends that can face each corner, and the arms that they use."""
        arms, clear = self.arms, self._clear
        some = [0, 0, 0, 0]
        for way in DIRECTIONS:
            for bends in arms[way]:
                some[way] |= bends
        self.unsized = corners = [
            self.unsized[corner] & clear[corner] & some[across] & some[along]
            for corner, (across, along) in enumerate(CORNERS)
        ]
        right_down, left_down, right_up, left_up = corners
        free = (
            right_up | left_up,
            right_down | right_up,
            right_down | left_down,
            left_down | left_up,
        )
        used = [[bends & free[way] for bends in arms[way]] for way in DIRECTIONS]
        corners = corners.copy()
        sized = []
        for corner, across, along, bends in self.sized:
            first, second = CORNERS[corner]
            if across < len(arms[first]) and along < len(arms[second]):
                left = bends & arms[first][across] & arms[second][along] & clear[corner]
                if left:
                    sized.append((corner, across, along, left))
                    corners[corner] |= left
                    used[first][across] |= left
                    used[second][along] |= left
        self.sized = sized
        return corners, used

    def _conclude(self, corners: list[int], used: Arms) -> bool:
        """Apply both rules to the cells that the remaining Ls cover."""
        ends, covered, bends = [], [], []
        for way in DIRECTIONS:
            ahead, step = self._ahead[way], self._steps[way]
            tips = cells = longer = 0
            for arm in used[way][:0:-1]:
                longer |= arm
                if longer:
                    tips = ahead(tips | arm, step)
                    cells = ahead(cells | longer, step)
            ends.append(tips)
            covered.append(cells)
            bends.append(longer)
        self._bends = bends[UP] | bends[DOWN]
        across, along = covered[LEFT] | covered[RIGHT], covered[UP] | covered[DOWN]
        if self._bends | across | along != self.board:
            return False
        up, right, down, left = (
            self.board ^ (ends[way] | bends[way ^ 2] | (along if way & 1 else across))
            for way in DIRECTIONS
        )
        stride = self.stride
        down, right = down | up >> stride, right | left >> 1
        self._links = [down << stride, right, down, right << 1]
        # The cell in an L's crook must be covered without crossing the two edges that the L lines.
        self._clear = [
            (ends[LEFT] | ends[UP] | corners[0]) >> stride + 1,
            (ends[RIGHT] | ends[UP] | corners[1]) >> stride - 1,
            (ends[LEFT] | ends[DOWN] | corners[2]) << stride - 1,
            (ends[RIGHT] | ends[DOWN] | corners[3]) << stride + 1,
        ]
        return True
