"""Mutates good sources of every format: each must give puzzles or PuzzleErrors, and nothing else.

The tests run a short seeded stretch. For a long one: python -m tests.formats.fuzz SECONDS [SEED]
"""

import itertools
import random
import sys
import time
import zlib
from base64 import b64decode, b64encode

from kugiri import PuzzleError
from kugiri.formats import link
from kugiri.formats.read import read_all
from kugiri.formats.write import Format, write
from tests.formats import test_links, test_pzprv3, test_typed
from tests.support import ROOT

SPLINTERS = [
    *"\n\r\t ,;:\"'#/?&=%-.{}[]z09²٣③…İß\0\ud800", "null", "true", "1e999", "\\ud800", "[]", "{}",
    "9" * 5000, "[" * 2000, "sashigane", "santoitchi\n", "pzprv3\n", "info:", "title: ", "%25",
]  # fmt: skip
PENPA = "#m=edit&p="


def seeds():
    """Lists of good sources, one for each reader, so that each is fuzzed equally."""
    names = ("puzzles-1.txt", "puzzles-1.jsonl", "links-1.txt", "penpa-3.2.3.txt")
    samples = {name: (ROOT / "tests/samples" / name).read_text("utf-8") for name in names}
    packed = [
        line.split("p=")[1].split("&")[0] for line in samples["penpa-3.2.3.txt"].split("\n")[1:-1]
    ]
    file = test_pzprv3.FILE + test_pzprv3.INFO
    return [
        [text for text in test_typed.SAME.values() if isinstance(text, str)],
        [samples["puzzles-1.txt"]],
        [samples["puzzles-1.jsonl"], '[\n {"puzzle": "? ."}\n]'],
        [samples["links-1.txt"]],
        [test_links.LINK],
        [file, file.replace("\n", "/")],
        [PENPA + zlib.decompress(b64decode(data + "=="), -15).decode() for data in packed],
    ]


def mutated(text, rng):
    for _ in range(rng.choice([1, 1, 2, 4, 12])):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 0, 1, 1, 3, 20])
        copied = text[(at := rng.randrange(len(text) + 1)) : at + rng.randrange(1, 30)]
        text = (
            text[:start] + rng.choice(["", rng.choice(SPLINTERS), copied, copied[:1]]) + text[end:]
        )
    return text


def sources(seed):
    rng, groups = random.Random(seed), seeds()
    while True:
        text = rng.choice(rng.choice(groups))
        if text.startswith(PENPA):
            # Damage to the packed form would never get past inflating.
            inner = mutated(text.removeprefix(PENPA), rng).encode(errors="replace")
            yield PENPA + b64encode(zlib.compress(inner, wbits=-15)).decode()
        elif rng.random() < 0.8:
            yield mutated(text, rng)
        else:
            data = bytearray(text.encode(rng.choice(["utf-8", "utf-16", "cp932"]), "replace"))
            data[rng.randrange(len(data))] = rng.randrange(256)
            yield bytes(data)


def attempt(source):
    """How many puzzles a source gave. Each must be sound enough to write and to read again."""
    results = list(read_all(source))
    puzzles = [each.puzzle for each in results if not isinstance(each, PuzzleError)]
    assert results
    for puzzle in puzzles:
        assert link.decode(link.encode(puzzle)) == puzzle
        if puzzle.width > 1:
            [back] = read_all(write(puzzle, Format.TEXT).text.encode())
            assert (back.puzzle, back.puzzle.meta) == (puzzle, puzzle.meta)
    return len(puzzles)


def main(seconds, seed=0):
    end, slowest, count, puzzles = time.monotonic() + seconds, 0, 0, 0
    for source in itertools.takewhile(lambda _: time.monotonic() < end, sources(seed)):
        start = time.process_time()
        try:
            puzzles += attempt(source)
        except Exception as error:
            error.add_note(f"The source was {source!r}")
            raise
        count, slowest = count + 1, max(slowest, time.process_time() - start)
    print(f"{count} sources gave {puzzles} puzzles; the slowest took {slowest:.3f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
