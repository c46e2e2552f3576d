import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import SANTOITCHI, SASHIGANE, Player
from tests.support import ROOT

SAMPLE = json.loads((ROOT / "tests/samples/browser-storage-1.json").read_text(encoding="utf-8"))
STORE = "(entries) => Object.entries(entries).forEach(([k, text]) => localStorage.setItem(k, text))"


def test_closing_loses_nothing_and_restart_can_be_undone(page):
    player = Player(page).open(SASHIGANE)
    player.tap((0, 1.5), (1, 1.5), (2, 1.5))
    player.keys("z")
    context = page.context
    page.close()

    player = Player(context.new_page()).open(SASHIGANE)
    expect(player.shown("border")).to_have_count(2)
    player.keys("y")
    expect(player.shown("border")).to_have_count(3)
    player.button("Restart").click()
    player.button("Cancel").click()
    expect(player.shown("border")).to_have_count(3)
    player.keys("r")
    player.page.get_by_role("dialog").get_by_role("button", name="Restart").click()
    expect(player.shown("border")).to_have_count(0)

    player.reload()
    for key, count in zip("zzzzzyyyyy", [3, 2, 1, 0, 0, 1, 2, 3, 0, 0], strict=True):
        player.keys(key)
        expect(player.shown("border")).to_have_count(count)
        assert player.is_fresh()
    player.shown("frame").evaluate("(shape) => shape.remove()")
    assert not player.is_fresh()


def test_an_idle_tab_follows_and_overwrites_nothing(page):
    idle = Player(page).open(SASHIGANE)
    idle.tap((0, 1.5))
    busy = Player(page.context.new_page()).open(SASHIGANE)
    busy.tap((1, 1.5), (2, 1.5))
    expect(idle.shown("border")).to_have_count(3)
    page.bring_to_front()
    idle.keys("ArrowDown")
    idle.tap((3, 1.5))
    expect(busy.shown("border")).to_have_count(4)

    # Each tab finishes a chart of its own, and both are kept.
    idle.open("santoitchi-001").solve()
    busy.page.bring_to_front()
    busy.open("sashigane-001").solve()
    page.close()
    busy.page.goto("#/")
    expect(busy.page.locator(".spines .finished")).to_have_count(2)
    expect(busy.open(SASHIGANE).shown("border")).to_have_count(4)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (
            (
                "Object.defineProperty(window, 'localStorage',"
                " { get() { throw new DOMException('No', 'SecurityError'); } })"
            ),
            "blocks storage",
        ),
        (
            (
                "for (let size = 1 << 22, n = 0; size > 0; n++)"
                " try { localStorage.setItem(n, 'x'.repeat(size)); } catch { size >>= 1; }"
            ),
            "storage is full",
        ),
    ],
    ids=["blocked", "full"],
)
def test_play_goes_on_without_storage(page, script, words):
    page.add_init_script(script)
    player = Player(page).open(SANTOITCHI)
    player.drag((0, 0), (0, 1))
    expect(page.locator(".notice")).to_contain_text([words])
    player.keys("Escape")
    expect(page.locator("main.atlas")).to_be_visible()
    expect(player.open(SANTOITCHI).shown("claim")).to_have_count(1)
    player.solve()


def test_a_damaged_save_is_set_aside_and_others_are_untouched(page):
    other = Player(page).open(SANTOITCHI)
    other.drag((0, 0), (0, 1))
    kept = other.saved()
    player = Player(page).open(SASHIGANE)
    sound = {"version": 1, "moves": [], "position": 0, "bookmark": None, "written": 0}
    faults = [{"version": 2}, {"position": 1}, {"moves": [{"0-7": "border"}]}, {"moves": [None]}]
    for text in ['{"version": 1, "mov', "null", *(json.dumps(sound | fault) for fault in faults)]:
        page.evaluate(STORE, {f"kugiri:save:{player.key}": text})
        player.reload()
        expect(page.locator(".notice")).to_contain_text(["damaged"])
        aside = page.evaluate("(key) => localStorage[`kugiri:damaged:save:${key}`]", player.key)
        assert json.loads(aside) == text
        player.tap((0, 1.5))
        assert player.drawing() == {"1-2": "border"}
    assert other.saved() == kept


def test_the_first_stored_format_still_opens(page):
    page.goto("")
    page.evaluate(STORE, {name: json.dumps(value) for name, value in SAMPLE.items()})
    page.reload()
    player = Player(page).open(SANTOITCHI)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(player.cell(0, 1)).to_have_accessible_name(
        "row 1, column 2, claimed by the 2 at row 1, column 1, in a finished region"
    )
    expect(player.cell(0, 2)).to_have_accessible_name("row 1, column 3, shaded on trial")
    player.keys("y")
    expect(player.shown("white")).to_have_count(1)
    player.open(SASHIGANE)
    expect(player.cell(1, 1)).to_have_accessible_name("row 2, column 2, border above, link below")


def test_a_trial_is_drawn_in_its_own_ink_then_dropped_or_kept(page):
    player = Player(page).open(SASHIGANE)
    player.tap((0.5, 1))
    player.button("Trial").click()
    player.tap((0.5, 2), (0.5, 3))
    player.reload()
    expect(player.shown("trial")).to_have_count(2)
    dashes = "(shape) => getComputedStyle(shape).strokeDasharray"
    assert player.shown("trial").first.evaluate(dashes) != "none"
    assert player.shown("border:not(.trial)").evaluate(dashes) == "none"

    player.button("Drop back").click()
    assert player.drawing() == {"1-6": "border"}
    player.keys("t", "y", "z", "z")
    player.tap((0.5, 4))
    expect(player.shown("trial")).to_have_count(1)
    player.button("Keep").click()
    expect(player.shown("trial")).to_have_count(0)
    assert player.drawing() == {"4-9": "border"}
    expect(player.button("Keep")).to_have_count(0)
