"""The page's rule check: the same as Python's on whole answers, and fair to unfinished drawings."""

import json

from playwright.sync_api import expect

import kugiri
from kugiri import atlas
from kugiri.formats import link
from tests.browser.player import IMPORT, Player, code_of, keys_for
from tests.support import ROOT

CASES = json.loads((ROOT / "tests/cases/rules.json").read_text(encoding="utf-8"))
TYPE = """(keys) => keys.forEach((key) =>
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))"""
LOAD = f"""
  const paths = ["genres/index", "puzzle/link", "puzzle/marks", "puzzle/drawing", "board/washes"];
  const modules = await Promise.all(paths.map((path) => `${{path}}.js`).map({IMPORT}));
  const {{ GENRES, decode, drawingOf, slot, washes, ...marks }} = Object.assign({{}}, ...modules);
"""


def text_of(case, *meta):
    return "\n".join([case["genre"], *meta, *case["clues"]])


def answer_of(case):
    return [[None if letter == "#" else ord(letter) for letter in row] for row in case["drawing"]]


def in_page(page, body, data):
    page.goto("")
    return page.evaluate(f"async (data) => {{ {LOAD} return data.map({body}); }}", data)


def solved_charts():
    charts = [chart for shelf in atlas.shelves() for chart in shelf.charts[::6]]
    return [
        (link.encode(c.puzzle), [cell for row in kugiri.solve(c.puzzle).answer for cell in row])
        for c in charts
    ]


def test_the_shared_table_of_cases(page):
    verdicts = in_page(
        page,
        """([code, rows]) => {
          const puzzle = decode(code);
          const broken = {};
          for (const { rule, cells } of GENRES[puzzle.genre].check(puzzle, rows.flat())) {
            broken[rule] = [...new Set([...(broken[rule] ?? []), ...cells])].sort((a, b) => a - b);
          }
          const at = (cell) => [puzzle.grid.row(cell), puzzle.grid.column(cell)];
          return Object.entries(broken).map(([rule, cells]) => [rule, cells.map(at)]);
        }""",
        [(code_of(text_of(case)), answer_of(case)) for case in CASES],
    )
    found = {case["name"]: dict(verdict) for case, verdict in zip(CASES, verdicts, strict=True)}
    assert found == {case["name"]: case["broken"] for case in CASES}


def test_of_the_cases_only_the_right_drawings_finish(page):
    player = Player(page)
    finished = {}
    for case in CASES:
        player.open(text_of(case, f"title: {case['name']}"))
        page.evaluate(TYPE, keys_for(player.puzzle, answer_of(case)))
        finished[case["name"]] = player.finish.count() == 1
        page.evaluate("localStorage.clear()")
    assert finished == {case["name"]: not case["broken"] for case in CASES}


def test_no_part_of_a_right_answer_is_shown_as_wrong(page):
    wrong = in_page(
        page,
        """([code, answer]) => {
          const puzzle = decode(code);
          const { inner } = puzzle.grid.edgesOf(puzzle.grid.cells);
          const links = inner.filter(([a, b]) => answer[a] !== null && answer[a] === answer[b]);
          const all = [...drawingOf(puzzle, answer), ...links.map((e) => [slot(...e), "link"])];
          let seed = 1;
          const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
          return Array.from({ length: 30 }, (_, round) => {
            const drawing = new Map(all.filter(() => random() < round / 29));
            const { violations } = GENRES[puzzle.genre].review(puzzle, drawing);
            const implied = GENRES[puzzle.genre].implied(puzzle, drawing);
            return [...violations, ...implied.filter((mark) => !marks.agrees(mark, answer))];
          }).flat();
        }""",
        solved_charts(),
    )
    assert len(wrong) >= 32
    assert not any(wrong)


def test_finished_neighbours_get_different_washes(page):
    clashes = in_page(
        page,
        """([code, answer]) => {
          const puzzle = decode(code);
          const { regions } = GENRES[puzzle.genre].review(puzzle, drawingOf(puzzle, answer));
          const tints = washes(puzzle.grid, regions);
          const tint = (cell) => tints[regions.findIndex((r) => r.done && r.cells.includes(cell))];
          return puzzle.grid.edgesOf(puzzle.grid.cells).inner.filter(
            ([a, b]) => answer[a] !== answer[b] && tint(a) === tint(b));
        }""",
        solved_charts(),
    )
    assert clashes
    assert not any(clashes)


def test_a_broken_rule_is_marked_at_its_cells_with_its_reason(page):
    player = Player(page).open("sashigane\n5 . . .\n. . . .\n> . . .\n. . . o")
    for edges, cells, reason in [
        ([(2, 0.5)], [(2, 0)], "An arrow must"),
        ([(2.5, 3)], [(3, 3)], "A circle must"),
        ([(0, 1.5), (1.5, 0)], [(0, 0)], "A number must"),
        ([(0, 2.5), (0.5, 3)], [(0, 3)], "must be an L"),
    ]:
        player.tap(*edges)
        assert player.marked() == cells
        expect(player.shown("error")).to_have_count(len(cells))
        expect(page.locator(".message")).to_contain_text(reason)
        player.keys(*"z" * len(edges))

    player.open("santoitchi\n0 . . .\n. . . .\n. . . .\n. . . 3").keys("s")
    for shades, cells, reason in [
        ([(1, 2), (2, 2)], [(1, 2), (2, 2)], "must not share an edge"),
        ([(0, 1)], [(0, 0)], "A number must"),
        ([(2, 3), (3, 2)], [(3, 3)], "room for exactly three"),
    ]:
        player.tap(*shades)
        assert player.marked() == cells
        expect(page.locator(".message")).to_contain_text(reason)
        player.keys(*"z" * len(shades))


def test_a_stray_border_is_pointed_out_only_when_nothing_else_is_missing(page):
    player = Player(page).open("sashigane\n. . . . .\n. . . . .")
    player.tap((0, 0.5))
    assert player.marked() == []
    player.drag((1, 2), (0, 2), (0, 3))
    player.drag((0, 4), (1, 4), (1, 3))
    player.tap((0, 0.5), (0, 0.5))
    expect(page.locator(".message")).to_contain_text("separate two different blocks")
    expect(player.finish).to_have_count(0)
