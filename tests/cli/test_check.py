import json

import pytest

PUZZLE = "sashigane\no . .\n. . .\n"
RIGHT = [[0, 0, 1], [0, 1, 1]]
WRONG = [[0, 1, 1], [0, 0, 1]]


@pytest.fixture
def check(kugiri, tmp_path):
    def run(puzzles, answers, *flags):
        (tmp_path / "answers").write_bytes(
            answers if isinstance(answers, bytes) else answers.encode()
        )
        return kugiri("check", "-", "answers", *flags, stdin=puzzles)

    return run


def test_it_takes_what_solve_prints(kugiri):
    answers = kugiri("solve", "santoitchi-4x4", "--json").out
    run = kugiri("check", "santoitchi-4x4", "-", "--json", stdin=answers)
    assert (run.json, run.status) == ([{"valid": True, "violations": []}] * 24, 0)


def test_a_broken_rule_is_named_with_its_cells(check):
    # As Windows PowerShell saves it, and over many lines.
    answers = (json.dumps(RIGHT, indent=2) + "\r\n" + json.dumps(WRONG)).encode("utf-16")
    run = check(PUZZLE * 2, answers, "--json")
    right, wrong = run.json
    (violation,) = wrong["violations"]
    assert (right["valid"], wrong["valid"], run.status) == (True, False, 1)
    assert (violation["rule"], violation["cells"]) == ("circle", [[0, 0]])
    assert (
        f"circle: {violation['text']}\n    at row 1, column 1\n" in check(PUZZLE * 2, answers).out
    )


def test_answers_stay_in_step_past_a_bad_puzzle(check):
    run = check(f"{PUZZLE}sashigane\nx .\n. .\n{PUZZLE}", f"{RIGHT}{{}}{WRONG}", "--json")
    assert [line.get("valid") for line in run.json] == [True, None, False]
    assert run.status == 2


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        pytest.param("", "holds no answer", id="empty"),
        pytest.param(
            "[[0, 0, 1],\n [0, 1, x]]", "line 2, column 9: expected a JSON list", id="json"
        ),
        pytest.param("[" * 100_000, "expected a JSON list", id="deep"),
        pytest.param(b"\xff\xfe\xfd", "expected a JSON list", id="binary"),
        pytest.param("[[0, 0, 1]]", "2 rows", id="size"),
        pytest.param('{"status": "none", "answer": null}', 'no "answer"', id="unsolved"),
        pytest.param(f"{RIGHT}{RIGHT}", "holds 2 answers", id="extra"),
    ],
)
def test_what_is_no_answer_is_bad_input(check, answers, message):
    run = check(PUZZLE, answers)
    assert run.status == 2
    assert message in run.err


def test_region_numbers_may_be_written_with_a_point(kugiri, tmp_path):
    (tmp_path / "small.txt").write_text("santoitchi\n1 . . .\n")
    answers = ("[[0.0, 0.0, 0.0, null]]", "[[0.5, 0.5, 0.5, null]]")
    assert [kugiri("check", "small.txt", "-", stdin=each).status for each in answers] == [0, 2]
