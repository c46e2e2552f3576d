"""Sets of cells or pieces held as the bits of an integer."""

from collections.abc import Iterable


def bit_set(indices: Iterable[int]) -> int:
    """The set that holds these indices."""
    bits = 0
    for index in indices:
        bits |= 1 << index
    return bits


def members(bits: int) -> list[int]:
    """The indices in a set, smallest first."""
    indices = []
    while bits:
        index = bits.bit_length() - 1
        indices.append(index)
        bits ^= 1 << index
    indices.reverse()
    return indices
