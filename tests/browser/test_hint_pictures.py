"""How hints and the page of techniques look, and hints without a server."""

import json
import re

import pytest
from playwright.sync_api import expect

from kugiri import atlas
from kugiri.atlas.techniques import techniques_json
from tests.browser.axe import violations
from tests.browser.hinted import Hinted, shelf_steps_of
from tests.browser.player import SASHIGANE, first_chart
from tests.browser.test_offline import export, host  # noqa: F401

# The lowest contrast of a hint's inks: against the rim that parts them from whatever lies beneath.
CONTRAST = """() => {
  const light = (colour) => {
    const [r, g, b] = colour.match(/[\\d.]+/g).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const ratios = [...document.querySelectorAll(".stage .overlay .rim")].map((rim) => {
    const [a, b] = [rim, rim.nextSibling].map((node) => light(getComputedStyle(node).stroke));
    return Math.max(a / b, b / a);
  });
  return ratios.length ? Math.min(...ratios) : 0;
}"""
TURN_TO = """async (walk, text) => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const slider = walk.querySelector("input");
  while (walk.querySelector(".hint-text").textContent !== text && slider.value !== slider.max) {
    slider.stepUp();
    slider.dispatchEvent(new Event("input"));
  }
}"""
DASHES = "node => getComputedStyle(node).strokeDasharray"


def shapes_in(step):
    return len(step["ways"]) + len(step["ruled_out"])


@pytest.mark.parametrize(
    ("genre", "width", "height"), [("santoitchi", 360, 640), ("sashigane", 390, 844)]
)
def test_the_fullest_hint_fits_a_phone_and_reads_in_greyscale(new_context, genre, width, height):
    chart, index, step = max(
        (found for found in shelf_steps_of(genre) if found[2]["ruled_out"]),
        key=lambda found: 20 * shapes_in(found[2]) + len(found[2]["text"]),
    )
    page = new_context(phone=True, viewport={"width": width, "height": height}).new_page()
    player = Hinted(page, touch=True).open_at(chart, index)
    player.button("Hint").tap()
    player.agree()
    player.button("Why?").tap()
    expect(player.words).to_have_text(step["text"])

    ways = player.panel.locator(".way")
    expect(ways).to_have_count(shapes_in(step))
    expect(player.panel.get_by_role("button", name="Ruled out")).to_have_count(
        len(step["ruled_out"])
    )
    for part in [player.board, player.words, player.button("Draw it"), *ways.all()]:
        expect(part).to_be_in_viewport(ratio=0.99)
    for target in player.panel.get_by_role("button").all():
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 44

    assert player.shapes(".hint-look").evaluate(DASHES).startswith("0px")
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        assert page.evaluate(CONTRAST) >= 3
    ways.last.tap()
    expect(player.shapes(".hint-way.failed")).to_have_count(1)
    assert violations(page) == []

    for width, height in [(320, 568), (568, 320)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(player.button("Draw it")).to_be_in_viewport(ratio=0.99)


def test_short_screens_show_a_first_hint_and_a_mistake_whole_during_a_trial(phone):
    def cut_short():
        sizes = []
        for width, height in [(320, 568), (375, 553), (568, 320), (667, 375), (844, 340)]:
            phone.set_viewport_size({"width": width, "height": height})
            if player.panel.evaluate("(panel) => panel.scrollHeight > panel.clientHeight"):
                sizes.append((width, height))
        return sizes

    player = Hinted(phone).open("sashigane-001")
    player.keys("t", "h")
    player.agree()
    expect(player.button("Why?")).to_be_visible()
    assert cut_short() == []
    player.keys("Shift+ArrowRight", "Shift+ArrowDown", "v")
    expect(player.button("Show where")).to_be_visible()
    assert cut_short() == []


def test_a_tall_phone_tells_the_goal_and_keeps_its_board_still_for_a_hint(phone):
    player = Hinted(phone, touch=True).open(first_chart("sashigane").id)
    expect(phone.get_by_text("Divide the grid into L-shaped blocks.")).to_be_in_viewport()
    before = player.board.bounding_box()
    player.button("Hint").tap()
    player.agree()
    player.button("Why?").tap()
    expect(player.button("Draw it")).to_be_visible()
    phone.evaluate(
        "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }"
    )
    assert player.board.bounding_box() == before
    player.open("sashigane\n" + ". . . .\n" * 9)
    expect(phone.get_by_text("Divide the grid into L-shaped blocks.")).to_be_hidden()


def test_a_zoomed_walk_through_centres_the_step_and_numbers_its_lines(new_context):
    def is_central(step):
        return len(step["cells"]) == 1 and step["cells"][0] in ([6, 6], [6, 7], [7, 6], [7, 7])

    chart, _, step = next(
        (chart, index, step)
        for chart, index, step in shelf_steps_of("sashigane")
        if atlas.chart(chart).puzzle.width == 14
        and is_central(step)
        and len(re.findall("row ", step["text"])) == 1
        and not step["chain"]
    )
    page = new_context(phone=True, viewport={"width": 320, "height": 568}).new_page()
    player = Hinted(page).open(chart)
    player.choose("Reveal")
    player.agree("Reveal")
    player.button("Walk through the logic").tap()
    walk = page.get_by_role("dialog", name="Walk-through")
    walk.evaluate(TURN_TO, step["text"])

    view, look = (walk.locator(part).bounding_box() for part in (".zoomed", ".hint-look.rim"))
    middles = [box["y"] + box["height"] / 2 for box in (view, look)]
    assert middles[0] == pytest.approx(middles[1], abs=2)
    named = re.search(r"row (\d+), column (\d+)", step["text"]).groups()
    assert sorted(walk.locator(".ruler").all_text_contents()) == sorted(named)


def test_every_technique_has_its_picture(page):
    page.goto("#/")
    page.get_by_role("link", name="Techniques").first.click()
    for genre, techniques in json.loads(techniques_json()).items():
        page.get_by_role("navigation").get_by_role("link", name=genre).click()
        expect(page.get_by_role("heading", level=3)).to_have_text([t["title"] for t in techniques])
        pictured = page.get_by_role("img").filter(has=page.locator(".hint-new, .hint-supposed"))
        expect(pictured).to_have_count(len(techniques))
    what_if = page.get_by_role("article").last
    what_if.get_by_role("button", name="Next part").click()
    expect(what_if.locator(".hint-text")).to_have_text(techniques[-1]["step"]["chain"][1]["text"])
    assert violations(page) == []


def test_hints_work_offline_in_the_static_export(new_context, host):  # noqa: F811
    context = new_context(base_url=host.url, service_workers="allow")
    page = context.new_page()
    page.goto("#/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.shutdown()
    host.server_close()
    page.reload()

    player = Hinted(page).open(first_chart("santoitchi").id)
    player.keys("h")
    player.agree()
    player.keys(*"hh")
    assert player.drawing()
    player.open(SASHIGANE).keys("h")
    expect(player.words).to_contain_text("This copy of the game has none.")
    page.goto("#/techniques/sashigane")
    expect(page.get_by_role("article").first).to_be_visible()
