"""What the engine's benchmarks share: their puzzles, and a clock that other work barely moves."""

import os
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from kugiri import Puzzle, PuzzleError, atlas
from kugiri.formats.read import read_all

SHARED = Path(os.environ.get("KUGIRI_SHARED", Path(__file__).parents[2] / "shared")) / "puzzles"


def seconds(work: Callable[..., object], *arguments: object, rounds: int = 1) -> float:
    """The least processor time that a call takes."""
    times = []
    for _ in range(rounds):
        start = time.process_time()
        work(*arguments)
        times.append(time.process_time() - start)
    return min(times)


def read(path: Path) -> list[Puzzle]:
    """The puzzles of a file in any format."""
    readings = list(read_all(path.read_bytes()))
    if errors := [each for each in readings if isinstance(each, PuzzleError)]:
        raise SystemExit(f"{path}: {errors[0]}")
    return [each.puzzle for each in readings if not isinstance(each, PuzzleError)]


def collections(files: Iterable[str]) -> dict[str, list[Puzzle]]:
    """The 10x10 shelves, the outside collections where they are present, and the files given."""
    found = {s.id: [c.puzzle for c in s.charts] for s in atlas.shelves() if str(s.grid) == "10x10"}
    for path in (SHARED / "published.jsonl", SHARED / "generated.jsonl"):
        if path.is_file():
            found[path.name] = read(path)
        else:
            print(f"Skipping {path.name}, which is not in ../shared/puzzles or $KUGIRI_SHARED.")
    return found | {name: read(Path(name)) for name in files}
