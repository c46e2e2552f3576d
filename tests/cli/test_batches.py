"""What every command that reads puzzles has in common."""

import json
import subprocess

import pytest

from kugiri import atlas
from kugiri.formats import link
from kugiri.formats.limits import MAX_SOURCE_BYTES
from tests.support import KUGIRI, PATIENCE

UNIQUE = "sashigane\n6 . . . .\n. . . . .\n> . . v .\n. . 4 . .\n"
MULTIPLE = "sashigane\n. . . .\n. . . .\n"
BROKEN = "sashigane\n. . .\n. x .\n"
ESCAPE = "\x1b[2J\x9b\u202e"


def test_every_kind_of_source_is_read_in_order(kugiri, tmp_path):
    first, second, third = (atlas.chart(f"santoitchi-00{n}").puzzle for n in (1, 2, 3))
    (tmp_path / "two.txt").write_text(UNIQUE + MULTIPLE)
    address = f"http://127.0.0.1:9713/#/open/{link.encode(first)}"
    piped = json.dumps({"puzzle": str(third)})

    run = kugiri(
        "solve", "two.txt", address, "santoitchi-002", "-", "sashigane-4x4", "--json", stdin=piped
    )

    shelf = [str(atlas.chart(f"sashigane-{n:03}").puzzle) for n in range(1, 13)]
    expected = [UNIQUE, MULTIPLE, str(first), str(second), str(third), *shelf]
    assert [line["puzzle"] for line in run.json] == expected
    assert (run.status, run.err) == (1, "")


def test_bad_sources_and_puzzles_are_reported_and_the_rest_go_on(kugiri, tmp_path):
    (tmp_path / "mixed.txt").write_text(UNIQUE + BROKEN + MULTIPLE)
    (tmp_path / "empty.txt").touch()
    (tmp_path / "huge.txt").write_bytes(b" " * (MAX_SOURCE_BYTES + 1))
    sources = ["missing.txt", "sashigane-999", ".", "x" * 300, "empty.txt", "huge.txt", "mixed.txt"]

    run = kugiri("solve", *sources, "--json")

    missing, chart, folder, long, empty, huge, good, broken, last = run.json
    assert missing["error"].startswith("missing.txt: no such file")
    assert "`kugiri atlas` lists" in chart["error"]
    assert folder["error"].startswith(".: ")
    assert long["error"].startswith("xxx")
    assert "found nothing" in empty["error"]
    assert "10" in huge["error"]
    assert broken["error"].startswith("mixed.txt, puzzle 2: line 8, column 3: expected")
    assert (good["status"], last["status"], run.status) == ("unique", "multiple", 2)
    assert run.err.splitlines() == [
        f"kugiri: {line['error']}" for line in run.json if "error" in line
    ]


def test_the_genre_option_serves_a_bare_grid(kugiri):
    for genre in ("santoitchi", "Sashigane"):
        run = kugiri("solve", "-", "--genre", genre, "--json", stdin="3 . .\n. . .\n")
        assert run.json[0]["puzzle"].startswith(genre.lower())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve"], "Missing argument"),
        (["slove", "x"], "solve"),
        (["solve", "-", "-"], "only once"),
        (["solve", "-", "--genre", "sudoku"], "expected santoitchi or sashigane"),
        (["solve", "-", "--count", "0"], "--count"),
        (["solve", "-", "--time-limit", "nan"], "--time-limit"),
    ],
)
def test_bad_usage_exits_with_2(kugiri, arguments, message):
    run = kugiri(*arguments, stdin=UNIQUE)
    assert (run.status, run.out) == (2, "")
    assert message in run.err


def test_what_users_wrote_cannot_steer_the_terminal(kugiri):
    run = kugiri("solve", f"[bold]{ESCAPE}", "-", stdin=f"sashigane\n. {ESCAPE} .\n. . .\n")
    assert (run.status, run.err.count("kugiri: ")) == (2, 2)
    assert "[bold]" in run.err
    assert not set("\x1b\x9b\u202e") & set(run.out + run.err)

    usage = kugiri("solve", "--[/bold]\x1b[2J\x9b").err
    assert "[/bold]" in usage
    assert not set("\x1b\x9b") & set(usage)


def test_a_closed_pipe_ends_the_command_quietly():
    # More output than a pipe holds, so that the command is still writing when its reader leaves.
    command = [*KUGIRI, "solve", *["sashigane-6x6"] * 20]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert b"unique" in process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait(PATIENCE) == 141


def test_output_is_utf8_in_any_locale(kugiri):
    run = kugiri("solve", "-", stdin=UNIQUE, env={"PYTHONIOENCODING": "ascii"})
    assert "┃" in run.out
