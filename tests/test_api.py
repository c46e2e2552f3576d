import pytest

import kugiri


@pytest.mark.parametrize("call", [kugiri.solve, kugiri.explain, lambda p: kugiri.check(p, [])])
def test_text_in_place_of_a_puzzle_is_pointed_to_parse(call):
    with pytest.raises(TypeError, match=r"kugiri\.parse"):
        call("sashigane\n. . .\n. . .")


def test_names_may_have_capitals():
    puzzle = kugiri.generate("sashigane", 5, 4, "easy", seed=1)
    assert kugiri.generate("Sashigane", 5, 4, "Easy", seed=1) == puzzle


def test_a_size_must_be_a_whole_number():
    with pytest.raises(TypeError, match="integer"):
        kugiri.generate("sashigane", "5", 5)
