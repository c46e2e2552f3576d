"""How long `kugiri solve` takes on one small puzzle, as a whole process.

Usage: python -m benchmarks.startup [SOURCE]
"""

import statistics
import subprocess
import sys
import time

ROUNDS = 15
EMPTY_COMMAND = "import typer\ndef nothing(name: str = ''): pass\ntyper.run(nothing)"


def seconds(arguments: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main(source: str = "sashigane-001") -> None:
    commands = {
        "Python, doing nothing": ["-c", "pass"],
        "Typer, doing nothing": ["-c", EMPTY_COMMAND],
        f"kugiri solve {source}": ["-m", "kugiri", "solve", source],
    }
    # In turns, so that a busy moment of the machine weighs on all alike.
    rounds = [[seconds(arguments) for arguments in commands.values()] for _ in range(ROUNDS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for name, median in zip(commands, medians, strict=True):
        print(f"{name:<32}{median:6.3f} s {median / medians[1]:5.2f} × Typer")


if __name__ == "__main__":
    main(*sys.argv[1:2])
