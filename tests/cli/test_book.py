import pypdfium2

from tests.drawing.pages import texts

GOOD = "sashigane\n3 . .\n. . .\n"
AMBIGUOUS = GOOD.replace("3", ".")


def test_generated_puzzles_pipe_into_a_book(kugiri, tmp_path):
    fresh = kugiri(
        "generate", "sashigane", "--size=5x5", "--level=easy", "--seed=1", "--count=3", "--jobs=1"
    )
    flags = ("--title", "Café", "--author", "Zoë", "--paper", "6x9", "--per-page", "2")
    assert kugiri("book", "-", "-o", "b.pdf", *flags, stdin=fresh.out).status == 0
    pages = texts(tmp_path / "b.pdf")
    assert pypdfium2.PdfDocument(tmp_path / "b.pdf")[0].get_size() == (432, 648)
    assert pages[0].startswith("Café 3 puzzles, easy")
    assert [page.count("Easy") for page in pages[4:6]] == [2, 1]


def test_ambiguous_and_repeated_puzzles_are_reported(kugiri, tmp_path):
    run = kugiri("book", "-", "-o", "b.pdf", stdin=GOOD + AMBIGUOUS + "sashigane\n. . 3\n. . .\n")
    assert run.status == 1
    assert "puzzle 2: the puzzle is not unique" in run.err
    assert "puzzle 3: this repeats standard input, puzzle 1" in run.err
    assert "2 puzzles, easy" in texts(tmp_path / "b.pdf")[0]


def test_without_a_puzzle_an_earlier_book_is_left_alone(kugiri, tmp_path):
    (tmp_path / "b.pdf").write_text("earlier")
    assert kugiri("book", "-", "-o", "b.pdf", stdin=AMBIGUOUS).status == 1
    assert (tmp_path / "b.pdf").read_text() == "earlier"
