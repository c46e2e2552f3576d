"""The table of boards that the page's rule check runs too."""

import json

import pytest

import kugiri
from tests.support import ROOT

CASES = json.loads((ROOT / "tests/cases/rules.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_each_broken_rule_is_named_with_its_cells(case):
    puzzle = kugiri.parse("\n".join([case["genre"], *case["clues"]]))
    answer = [[None if letter == "#" else ord(letter) for letter in row] for row in case["drawing"]]
    broken = {}
    for violation in kugiri.check(puzzle, answer):
        broken.setdefault(violation.rule, []).extend(map(list, violation.cells))
    assert {rule: sorted(cells) for rule, cells in broken.items()} == case["broken"]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"answer": []}, "a list of rows"),
        ([[0, 0]], "2 rows, found 1"),
        ([[0, 0], [0]], "2 cells in row 2"),
        ([[0, 0], [0, True]], "row 2, column 2"),
    ],
)
def test_what_is_no_answer_is_refused_with_the_cause(answer, cause):
    with pytest.raises(kugiri.PuzzleError, match=cause):
        kugiri.check(kugiri.parse("santoitchi\n1 .\n. ."), answer)
