"""The editor: placing clues, reshaping the board, drafts and test-play."""

import json
import re

from playwright.sync_api import expect

import kugiri
from tests.browser.axe import violations
from tests.browser.gamepad import Gamepad
from tests.browser.player import SANTOITCHI, SASHIGANE, Player, code_of
from tests.browser.setter import Setter
from tests.support import ROOT

SAMPLE = json.loads((ROOT / "tests/samples/draft-1.json").read_text())


def test_keys_place_every_clue_and_each_edit_is_one_undo(page):
    setter = Setter(page).open()
    assert setter.stored() is None
    setter.keys("1", "1", "ArrowRight", "4", "5", "ArrowRight", "o", "ArrowRight", "v")
    setter.keys("ArrowRight", "Shift+ArrowLeft", "ArrowRight", "Space", "Space", "[")
    assert setter.rows()[0] == "11 5 o v < 3"
    assert setter.labels()[3].startswith("row 1, column 4, arrow down")
    expect(page.get_by_role("log")).to_contain_text("row 1, column 6: circle 3")
    setter.keys("Delete", *"z" * 9)
    assert setter.rows()[0] == "11 . . . . ."
    setter.reload().keys("z")
    assert setter.rows()[0] == ". . . . . ."
    expect(setter.button("Undo")).to_be_disabled()

    setter.button("Santoitchi").click()
    setter.keys("1", "0", "ArrowRight", "?", "ArrowRight", "o", "Shift+ArrowUp")
    assert (setter.rows()[0], setter.puzzle.genre) == ("0 ? . . . .", "santoitchi")
    expect(page).to_have_url(f"{page.url.split('#')[0]}#/edit/{code_of(str(setter.puzzle))}")


def test_fingers_and_the_mouse_place_move_and_erase(new_context):
    for touch in (True, False):
        viewport = {"viewport": {"width": 360, "height": 640}} if touch else {}
        page = new_context(phone=touch, **viewport).new_page()
        setter = Setter(page, touch=touch).open("sashigane\n. . . .\n. . . .\n. . . 5")
        setter.tap((0, 1))
        assert setter.stored() is None
        setter.button("blank circle").click()
        setter.drag((1, 0), (1, 0.6))
        setter.tap((2, 0), (2, 0), (2, 0))
        setter.drag((2, 3), (1, 3), (0, 3))
        setter.drag((0, 1), (2, 0))
        assert setter.rows() == [". 4 . 5", "> . . .", "o . . ."]
        setter.button("Erase").click()
        if touch:
            setter.drag((0, 3), (2, 3), release=False)
            setter.touch("touchCancel")
            sizes = page.get_by_role("button").evaluate_all(
                "(all) => all.flatMap((node) => [node.offsetWidth, node.offsetHeight])"
            )
            assert min(sizes) >= 44
        else:
            setter.drag((1, 0), button="right")
            assert setter.rows()[1] == ". . . ."
            setter.button("Undo").click()
        assert setter.rows() == [". 4 . 5", "> . . .", ". . . ."]
        assert setter.labels()[3].startswith("row 1, column 4, circle 5")


def test_a_controller_alone_sets_and_reshapes(page):
    pad = Gamepad(page)
    setter = Setter(page).open("sashigane\n. . .\n. . .")
    pad.plug().press("A", "A", "Right", "Y", "Right", "LT+Down", "Down", "A", "X", "LB", "RB")
    assert setter.rows() == ["4 o v", ". . ."]
    pad.choose(setter.button("7"))
    pad.choose(setter.button("Board"))
    pad.choose(setter.button("Add a row"))
    assert setter.rows() == ["4 o v", ". . 7", ". . ."]
    pad.press("B", "B", "B")
    expect(page.locator("main.atlas")).to_be_visible()


def test_turning_mirroring_shifting_and_resizing(page):
    setter, puzzle = Setter(page).open(SASHIGANE), kugiri.parse(SASHIGANE)
    setter.keys("r")
    assert setter.current() == puzzle.turned()
    setter.button("Board").click()
    setter.button("Mirror").click()
    assert setter.current() == puzzle.turned().mirrored()
    setter.keys("z", "z")
    for name in ("Add a column", "Shift all clues right", "Shift all clues down", "Remove a row"):
        setter.button(name).click()
    assert setter.rows() == [". . . 4 . .", ". 6 . . . .", ". . . . . ."]
    expect(page.get_by_role("log")).to_contain_text("2 clues cut off")
    assert violations(page) == []

    width = page.get_by_role("textbox", name="Width")
    for typed, kept in [("64", 64), ("65", 64), ("1", 1)]:
        width.fill(typed)
        width.press("Enter")
        assert (setter.current().width, width.input_value()) == (kept, str(kept))
    expect(page.locator("#notices")).to_contain_text("from 1 to 64")
    expect(page.get_by_role("gridcell")).to_have_count(3)


def test_drafts_keep_their_titles_follow_other_tabs_and_can_be_deleted(page):
    setter = Setter(page).open(SASHIGANE)
    setter.button("Title").click()
    page.keyboard.type("<b>区切り</b>")
    page.keyboard.press("Tab")
    page.keyboard.type("K. Ōno\n")
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>区切り</b>")
    assert setter.current().meta == {"title": "<b>区切り</b>", "author": "K. Ōno"}
    assert len(setter.stored()["codes"]) == 2

    other = Setter(page.context.new_page()).open()
    other.keys("ArrowRight", "o")
    expect(setter.cell(0, 1)).to_have_attribute("aria-label", re.compile("blank circle"))
    other.page.close()

    setter.button("Drafts").click()
    setter.button("New Santoitchi").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Untitled Santoitchi")
    setter.button("3").click()
    setter.reload().button("Drafts").click()
    expect(page.get_by_role("listitem")).to_contain_text(["Santoitchi", "区切り"])
    assert violations(page) == []
    setter.button("Delete Untitled Santoitchi").click()
    setter.button("Delete").click()
    page.get_by_role("listitem").get_by_role("button").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>区切り</b>")
    assert page.evaluate("Object.keys(localStorage).filter((k) => k.includes('draft')).length") == 1


def test_a_first_release_draft_opens_and_travels_in_the_progress_file(page, new_context):
    page.goto("#/progress")
    entries = {"draft:first": json.dumps(SAMPLE), "draft:bad": '{"version": 1, "codes": ["x"]}'}
    page.evaluate(
        "(all) => Object.entries(all).map(([k, v]) => (localStorage[`kugiri:${k}`] = v))", entries
    )
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    expect(page.locator("#notices")).to_contain_text("damaged")

    page = new_context().new_page()
    page.goto("#/progress")
    older = SAMPLE | {"codes": ["1-sashigane-2x2-d"], "position": 0, "drawing": {}, "written": 1}
    page.evaluate("(text) => (localStorage['kugiri:draft:first'] = text)", json.dumps(older))
    page.locator("input[type=file]").set_input_files(download.value.path())
    page.wait_for_function("() => localStorage['kugiri:draft:first'].includes('5x4')")
    setter = Setter(page).open()
    assert (setter.puzzle, setter.puzzle.meta) == (kugiri.parse(SASHIGANE), {"title": "Étude"})
    setter.keys("t")
    assert "border below" in setter.labels()[1]
    setter.keys("t", "y")
    assert setter.rows()[-2] == "> o . v ."
    setter.keys(*"zzz")
    assert setter.rows() == [". .", ". ."]


def test_test_play_keeps_its_drawing_through_edits_and_records_nothing(page):
    setter = Setter(page).open(SANTOITCHI)
    setter.button("Test-play").click()
    setter.draw(kugiri.solve(setter.puzzle).answer)
    expect(setter.verdict).to_contain_text("Solved")
    assert violations(page) == []
    setter.button("Undo").click()
    expect(setter.verdict.get_by_text("Solved")).to_be_hidden()
    before = setter.stored()["drawing"]
    assert 0 in before.values()

    setter.keys("Escape")
    setter.drag((0, 0), button="right")
    setter.reload().keys("t")
    assert setter.stored()["drawing"] == {slot: ink for slot, ink in before.items() if ink != 0}
    assert sum("shaded" in label for label in setter.labels()) == 3
    assert {key.split(":")[1] for key in page.evaluate("Object.keys(localStorage)")} == {"draft"}

    setter.keys("t", "z")
    setter.button("Share").click()
    address = page.get_by_role("textbox", name="Kugiri link").input_value()
    page.goto(address)
    expect(page.locator("#standing")).to_be_visible()
    assert Player(page).ready().board.get_by_role("gridcell").count() == 16
    assert kugiri.parse(address) == kugiri.parse(SANTOITCHI)
