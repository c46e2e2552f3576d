import pytest

GOOD = "sashigane\n3 . .\n. . .\n"


@pytest.mark.parametrize(
    ("name", "start"), [("a.svg", b"<svg"), ("a.PNG", b"\x89PNG"), ("a.pdf", b"%PDF")]
)
def test_the_name_picks_the_kind_of_file(kugiri, tmp_path, name, start):
    assert kugiri("render", "-", "-o", name, "--answer", stdin=GOOD).status == 0
    assert (tmp_path / name).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("arguments", "source", "status", "words"),
    [
        (["a.gif"], GOOD, 2, ".svg, .png or .pdf"),
        (["a.svg", "--answer"], GOOD.replace("3", "."), 1, "not unique"),
    ],
)
def test_a_refusal_leaves_no_file(kugiri, tmp_path, arguments, source, status, words):
    run = kugiri("render", "-", "-o", *arguments, stdin=source)
    assert (run.status, (tmp_path / arguments[0]).exists()) == (status, False)
    assert words in run.err
