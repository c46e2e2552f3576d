import re

UNIQUE = "sashigane\n6 . . . .\n. . . . .\n> . . v .\n. . 4 . .\n"
TWO_WAYS = "sashigane\n. . .\n. . .\n"
NONE = "santoitchi\n7 . .\n. . .\n"


def test_each_status_comes_with_its_answers(kugiri):
    run = kugiri("solve", "-", "--json", "--count", 10, stdin=UNIQUE + TWO_WAYS + NONE)
    unique, multiple, none = run.json
    assert [(line["status"], line["count"]) for line in run.json] == [
        ("unique", 1),
        ("multiple", 2),
        ("none", 0),
    ]
    assert len(unique["answer"]) == 4
    assert "other" not in unique
    assert sorted([multiple["answer"], multiple["other"]]) == [
        [[0, 0, 1], [0, 1, 1]],
        [[0, 1, 1], [0, 0, 1]],
    ]
    assert (none["answer"], run.status) == (None, 1)


def test_people_get_words_and_pictures(kugiri):
    run = kugiri("solve", "-", "--count", 2, stdin=UNIQUE + TWO_WAYS + NONE)
    assert re.findall(r"puzzle \d: (\w+)", run.out) == ["unique", "multiple", "none"]
    assert re.findall("Answers: (.*)", run.out) == ["1", "at least 2", "0"]
    assert len(re.findall(r"^ +┏", run.out, re.MULTILINE)) == 3


def test_when_time_runs_out_nothing_is_claimed(kugiri):
    empty = "sashigane\n" + (". " * 30 + "\n") * 30
    run = kugiri("solve", "-", "--json", "--time-limit", 0, "--count", 5, stdin=empty)
    assert (run.json[0]["status"], run.json[0]["count"], run.status) == ("unknown", None, 1)


def test_it_starts_without_the_heavy_libraries(kugiri):
    run = kugiri("solve", "-", stdin=UNIQUE, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("| ")[2].strip() for line in run.err.splitlines()}
    assert run.status == 0
    assert "typer" in imported
    assert not imported & {"fastapi", "sqlalchemy", "reportlab", "rich", "uvicorn", "PIL"}
