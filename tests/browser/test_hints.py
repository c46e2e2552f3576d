"""Hint, Check, Rewind and Reveal on the play screen."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import kugiri
from kugiri import atlas
from tests.browser.axe import violations
from tests.browser.gamepad import Gamepad
from tests.browser.hinted import Hinted, explanations, move_of, shelf_steps_of
from tests.browser.network import intercept_from_the_start
from tests.browser.player import SASHIGANE, first_chart

GENRES = ["sashigane", "santoitchi"]
HINTING = Path(__file__).with_name("hinting.js").read_text(encoding="utf-8")


def edges(puzzle, *, border):
    """The places of the edges that are borders in the answer, or of those that are not."""
    answer = kugiri.solve(puzzle).answer
    return [
        (row + down / 2, column + right / 2)
        for row in range(puzzle.height)
        for column in range(puzzle.width)
        for down, right in [(0, 1), (1, 0)]
        if row + down < puzzle.height and column + right < puzzle.width
        if (answer[row][column] != answer[row + down][column + right]) == border
    ]


@pytest.mark.parametrize(("manner", "every"), [("blank", 1), ("plain", 5), ("scattered", 5)])
def test_hints_alone_finish_every_shelf_chart(page, manner, every):
    page.goto("#/")
    importer = page.locator("script[type=module]").evaluate("script => script.src")
    outcome = page.evaluate(HINTING, {"importer": importer, "manner": manner, "every": every})
    assert outcome == {"played": len(list(atlas.charts())[::every]), "faults": []}


@pytest.mark.parametrize("genre", GENRES)
def test_a_hint_warns_then_unfolds_by_touch_key_and_controller(phone, genre):
    pad, chart = Gamepad(phone), first_chart(genre)
    player = Hinted(phone, touch=True).open(chart.id)
    player.button("Hint").tap()
    player.button("Cancel").tap()
    expect(player.standing).not_to_have_text("Aided")
    expect(player.panel).to_be_hidden()

    player.button("Hint").tap()
    player.agree()
    expect(player.words).to_contain_text("Look at")
    expect(player.shapes(".hint-look")).to_have_count(1)
    expect(player.shapes(".hint-new")).to_have_count(0)
    expect(player.heard).to_contain_text("Outlined: row")

    player.keys("h")
    reason, concluded = player.words.inner_text(), player.shapes(".hint-new").count()
    moves = [
        move_of(step["marks"], chart.puzzle.width)
        for step in explanations()[chart.id]["steps"]
        if step["text"] == reason and len(step["marks"]) == concluded and not step["premises"]
    ]
    expect(player.heard).to_contain_text(f"{reason} Outlined")
    expect(player.heard).to_contain_text("This gives")
    assert player.drawing() == {}

    pad.plug().press("RT")
    assert player.drawing() in moves
    player.keys("z")
    assert player.drawing() == {}
    expect(player.panel).to_be_hidden()
    expect(player.shapes("*")).to_have_count(0)

    player.keys("h", "Escape")
    expect(player.panel).to_be_hidden()
    pad.press(*["RT"] * 4)
    player.keys(*"hhh" * len(explanations()[chart.id]["steps"]))
    expect(player.finish).to_contain_text("Aided")


def test_a_player_without_helper_marks_gets_borders_and_may_ask_for_the_links(page):
    chart, index, step = next(
        (chart, index, step)
        for chart, index, step in shelf_steps_of("sashigane")
        if {mark["kind"] for mark in step["marks"]} == {"border", "link"}
        and any(mark["kind"] == "link" for mark in step["premises"])
    )
    player = Hinted(page).open_at(chart, index, without="link")
    before = player.drawing()
    player.keys("h")
    player.agree()
    player.keys("h")
    expect(player.words).to_have_text(step["text"])
    expect(player.shapes(".hint-link.hint-given").first).to_be_attached()
    expect(player.heard).to_contain_text("It rests on marks that you have not drawn: a link")
    player.keys(",")
    expect(player.words).not_to_have_text(step["text"])
    expect(player.shapes(".hint-link.hint-new").first).to_be_attached()
    player.keys(".", "h")
    assert len(player.drawing()) > len(before)
    assert set(player.drawing().values()) == {"border"}


def test_a_hint_stays_while_the_player_draws_its_move(page):
    chart, index, step = next(
        found
        for found in shelf_steps_of("sashigane")
        if found[1] == 0 and sum(mark["kind"] == "border" for mark in found[2]["marks"]) > 1
    )
    player = Hinted(page).open_at(chart, index)
    player.keys("h")
    player.agree()
    player.keys("h")
    (a, b), (c, d) = next(mark["cells"] for mark in step["marks"] if mark["kind"] == "border")
    player.tap(((a + c) / 2, (b + d) / 2))
    expect(player.shapes(".hint-new")).to_have_count(len(step["marks"]) - 1)
    player.tap(edges(player.puzzle, border=False)[0])
    expect(player.panel).to_be_hidden()


def test_a_what_if_is_followed_link_by_link(page):
    chart, index, step = next(found for found in shelf_steps_of("") if len(found[2]["chain"]) > 2)
    pad = Gamepad(page)
    player = Hinted(page).open_at(chart, index)
    before = player.drawing()
    player.keys("h")
    player.agree()
    for link in step["chain"]:
        player.keys("h")
        expect(player.words).to_have_text(link["text"])
        expect(player.shapes(".hint-supposed").first).to_be_attached()
    expect(player.shapes(".broken")).to_have_count(1)
    assert violations(page) == []
    pad.plug().choose(player.button("Previous part of the reason"))
    expect(player.words).to_have_text(step["chain"][-2]["text"])
    pad.press("RT")
    player.button("Go on").click()
    expect(player.words).to_have_text(step["text"])
    expect(player.shapes(".hint-supposed")).to_have_count(0)
    assert player.drawing() == before
    player.button("Draw it").click()
    assert player.drawing() == before | move_of(step["marks"], player.puzzle.width)


def test_mistakes_come_first_and_check_shows_where_only_when_asked(page):
    player = Hinted(page).open(first_chart("sashigane").id)
    right, wrong = edges(player.puzzle, border=True), edges(player.puzzle, border=False)
    player.keys("v")
    expect(player.words).to_have_text("Nothing is drawn yet.")
    expect(player.standing).not_to_have_text("Aided")

    # A mistake that was put right is no reason to go back.
    player.tap(wrong[0], right[0], wrong[0], right[1])
    sound = player.drawing()
    player.choose("Check")
    player.agree("Check")
    expect(player.panel).to_contain_text("Right so far")

    player.tap(wrong[1], right[2], wrong[2])
    for key in "vh":
        player.keys(key)
        expect(player.words).to_have_text("2 marks on the board are wrong.")
        expect(player.shapes("*")).to_have_count(0)
        player.button("Show where").click()
        expect(player.shapes(".hint-wrong")).to_have_count(2)
        expect(player.heard).to_contain_text("Crossed: a border between row")
        player.button("Close").click()

    player.keys(*"hhh")
    assert len(player.drawing()) == 3
    player.keys("z", "w")
    expect(player.words).to_contain_text("Went back 3 moves")
    assert player.drawing() == sound
    player.keys("y")
    assert len(player.drawing()) == 3


@pytest.mark.parametrize("genre", GENRES)
def test_reveal_finishes_and_the_walk_through_shows_the_path(phone, genre):
    chart = first_chart(genre)
    explanation = explanations()[chart.id]
    player = Hinted(phone).open(chart.id)
    player.choose("Reveal")
    expect(phone.get_by_role("dialog", name="Aided")).to_contain_text("finishes this chart")
    player.agree("Reveal")
    expect(player.finish).to_contain_text("Aided")

    player.button("Walk through the logic").tap()
    walk = phone.get_by_role("dialog", name="Walk-through")
    words = walk.locator("[aria-live] .hint-text")
    expect(words).to_have_text(explanation["steps"][0]["text"])
    expect(walk.locator(".viewport :is(.border, .shaded, .claim)")).to_have_count(0)
    assert violations(phone) == []
    player.keys("ArrowRight")
    expect(walk).to_contain_text("Step 2 of")
    walk.get_by_role("slider").press("End")
    expect(words).to_have_text(explanation["text"])
    assert walk.locator(".wash").count() == phone.locator(".stage .wash").count() > 0
    player.keys("Escape")

    player.button("Replay").tap()
    player.choose("Reveal")
    phone.get_by_role("dialog", name="Reveal the answer?").get_by_text("Cancel").tap()
    assert player.drawing() == {}
    expect(player.standing).to_have_text("Practice")


def test_other_puzzles_are_explained_by_the_server(page, errors):
    intercept_from_the_start(page)
    errors.allow("api/explain")
    player = Hinted(page).open(SASHIGANE)
    page.route("**/api/explain", lambda route: route.abort())
    player.keys("h")
    expect(player.words).to_contain_text("server")
    expect(player.standing).not_to_have_text("Aided")
    page.unroute("**/api/explain")
    player.keys("h")
    player.agree()
    expect(player.words).to_contain_text("Look at")

    loose = "sashigane\n. . . .\n. . . .\n. . . .\n"
    player.open(loose).keys("h")
    expect(player.words).to_have_text(kugiri.explain(kugiri.parse(loose)).text)
    expect(player.standing).not_to_have_text("Aided")


def test_a_hint_says_so_when_the_steps_stop_short(page):
    stuck = kugiri.explain(kugiri.parse(SASHIGANE)).to_json()
    stuck |= {"solved": False, "steps": [], "text": "<b>No technique helps.</b>"}
    page.route("**/api/explain", lambda route: route.fulfill(json=stuck))
    player = Hinted(page).open(SASHIGANE)
    player.keys("h")
    player.agree()
    expect(player.words).to_contain_text(stuck["text"])
