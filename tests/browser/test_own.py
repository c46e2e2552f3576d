"""New puzzle, the player's own shelf, and what is left of both without a server."""

import pytest
from playwright.sync_api import expect

import kugiri
from kugiri.formats import link
from kugiri.server import site
from tests.browser.axe import violations
from tests.browser.gamepad import Gamepad
from tests.browser.network import intercept_from_the_start
from tests.browser.player import SANTOITCHI, SASHIGANE, Player, code_of, first_chart
from tests.browser.stored import sample, store

MARKUP = "<img src=x>&amp;"


def choose(page, *labels, size=None):
    for label in labels:
        page.get_by_label(label).check()
    if size:
        page.get_by_label("Other").check()
        page.get_by_label("Width").fill(str(size[0]))
        page.get_by_label("Height").fill(str(size[1]))


def made(player):
    """Wait for the new puzzle, and read it from the address."""
    player.ready()
    player.puzzle = link.decode(player.page.url.split("#/open/")[1])
    return player.puzzle


def test_a_new_puzzle_is_as_ordered_and_is_saved_hinted_and_shelved(phone):
    player = Player(phone, touch=True)
    phone.goto("#/")
    phone.get_by_role("link", name="New puzzle").click()
    expect(phone.get_by_label("Sashigane")).to_be_checked()
    expect(phone.get_by_label("Hidden numbers")).to_be_hidden()
    choose(phone, "Santoitchi", "Medium", "Symmetric clues", "Hidden numbers", size=(6, 5))
    assert violations(phone) == []
    phone.get_by_label("Height").press("Enter")

    puzzle = made(player)
    assert (puzzle.genre.name, puzzle.width, puzzle.height) == ("santoitchi", 6, 5)
    assert kugiri.explain(puzzle).level == "medium"
    assert "?" in puzzle.clues
    given = [clue is not None for clue in puzzle.clues]
    assert given == given[::-1]
    expect(phone.locator("#standing")).to_have_text("Local only")
    player.button("Menu").click()
    phone.get_by_role("button", name="Share").click()
    expect(phone.get_by_role("dialog").get_by_role("textbox")).to_have_value(phone.url)
    player.keys("Escape")
    player.board.focus()
    player.keys("s")
    player.tap(divmod(given.index(False), 6))
    player.reload()
    expect(player.shown("shaded")).to_have_count(1)
    player.keys("z", "h")
    phone.get_by_role("button", name="Show the hint").click()
    expect(phone.locator(".panels .panel")).to_be_visible()
    expect(phone.locator("#standing")).to_have_text("Aided")

    phone.go_back()
    expect(phone.get_by_label("Hidden numbers")).to_be_checked()
    # The option that the other game lacks must not spoil its order.
    choose(phone, "Sashigane", "6×6", "Easy")
    player.button("Make the puzzle").click()
    assert made(player).width == 6
    player.solve()
    expect(player.finish).to_contain_text("Local only")
    expect(player.finish.get_by_role("link", name="New puzzle")).to_be_visible()
    phone.goto("#/")
    cards = phone.get_by_role("region", name="Your shelf").get_by_role("listitem")
    expect(cards).to_contain_text(
        ["Sashigane 6 × 6 Easy, finished", "Santoitchi 6 × 5 Medium, started"]
    )


def test_making_can_be_cancelled_with_the_controller_or_by_leaving(page):
    pad = Gamepad(page)
    page.goto("#/")
    page.get_by_role("link", name="New puzzle").click()
    choose(page, "Expert", size=(30, 30))
    pad.plug()
    for cancel in (lambda: pad.choose(page.get_by_role("button", name="Cancel")), page.go_back):
        with page.expect_request("**/api/generate"):
            pad.choose(page.get_by_role("button", name="Make the puzzle"))
        with page.expect_event("requestfailed", lambda request: "generate" in request.url):
            cancel()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.locator(".new-trouble:visible")).to_have_count(0)
    expect(page.get_by_role("heading", name="Kugiri")).to_be_visible()


def test_a_busy_server_is_waited_for_and_a_refusal_is_told(page, errors):
    intercept_from_the_start(page)
    errors.allow("status of (422|503)")
    page.goto("#/new")
    submit = page.get_by_role("button", name="Make the puzzle")
    choose(page, size=(31, 4))
    submit.click()
    expect(page.get_by_label("Width")).to_be_focused()
    expect(page.get_by_role("dialog")).to_have_count(0)

    choose(page, size=(5, 4))
    refusal = {"status": 422, "json": {"detail": "found none; try a larger board"}}
    page.route("**/api/generate", lambda route: route.fulfill(**refusal), times=1)
    submit.click()
    expect(page.get_by_role("alert")).to_have_text(
        "No puzzle was made. Found none; try a larger board."
    )

    busy = {"status": 503, "headers": {"Retry-After": "2"}, "json": {"detail": "Busy."}}
    page.route("**/api/generate", lambda route: route.fulfill(**busy))
    submit.click()
    expect(page.get_by_role("dialog")).to_contain_text("will begin as soon as there is room")
    assert violations(page) == []
    page.unroute("**/api/generate")
    assert made(Player(page)).width == 5


def test_opened_puzzles_are_shelved_travel_in_the_progress_file_and_can_be_removed(new_context):
    player = Player(new_context().new_page())
    player.open(SANTOITCHI.replace("\n", f"\ntitle: {MARKUP}\n", 1)).drag((0, 0), (1, 0))
    player.open(str(first_chart("sashigane").puzzle)).open(SANTOITCHI)
    player.page.goto("#/progress")
    with player.page.expect_download() as download:
        player.button("Export").click()

    other = Player(new_context(phone=True).new_page())
    page = other.page
    page.goto("#/progress")
    store(page, {**sample("own-1"), "kugiri:own:1-sashigane-1x1-a": {"version": 1, "code": "cut"}})
    page.locator("[type=file]").set_input_files(download.value.path())
    expect(page.get_by_text("Imported 0 new results")).to_be_visible()
    page.goto("#/")
    page.get_by_role("link", name="See all 2").click()
    names = page.locator(".page .card-name")
    expect(names).to_have_count(2)
    assert sorted(names.all_text_contents()) == [MARKUP, "Gift"]
    expect(page.get_by_role("link", name=MARKUP).locator(".claim")).to_have_count(1)
    page.get_by_role("button", name="Dismiss").click()
    assert violations(page) == []

    for title, left in ((MARKUP, ["Gift"]), ("Gift", [])):
        other.button(f"Remove {title}").press("Enter")
        page.get_by_role("dialog").get_by_role("button", name="Remove").press("Enter")
        expect(names).to_have_text(left)
    expect(page.get_by_text("Nothing is here yet.")).to_be_visible()
    assert (
        page.evaluate("(name) => localStorage[name]", f"kugiri:save:{code_of(SANTOITCHI)}") is None
    )
    page.get_by_role("link", name="New puzzle").click()
    expect(page.locator(".new-preview")).to_have_text("Santoitchi7 × 5 · Hard")


def test_a_long_shelf_comes_a_part_at_a_time(page):
    codes = [f"1-sashigane-2x1-X{size}a" for size in range(10, 42)]
    page.goto("#/")
    entries = {f"kugiri:own:{code}": {"version": 1, "code": code, "opened": 1} for code in codes}
    store(page, entries)
    page.goto("#/shelf")
    cards, more = page.locator(".page .card"), page.get_by_role("button", name="Show more")
    expect(cards).to_have_count(30)
    more.press("Enter")
    expect(cards).to_have_count(32)
    expect(cards.nth(30)).to_be_focused()
    expect(more).to_be_hidden()


@pytest.fixture
def exported(page):
    """A page that is handed the files of the static export, and nothing else."""
    files, missing = site.files(server=False), []

    def answer(route):
        path = route.request.url.split("/", 3)[3] or "index.html"
        if path not in files:
            missing.append(path)
            return route.abort()
        return route.fulfill(body=files[path], content_type=site.headers(path)["Content-Type"])

    page.route("**/*", answer)
    yield page
    assert missing == []


def test_without_a_server_the_shelf_stays_and_the_rest_is_absent(exported):
    page = exported
    Player(page).open(SASHIGANE).solve()
    expect(page.get_by_role("link", name="New puzzle")).to_have_count(0)
    page.goto("#/")
    page.wait_for_selector(".atlas[data-ready]")
    expect(page.locator("a[href='#/new'], a[href^='#/daily']")).to_have_count(0)
    page.get_by_role("link", name="See the shelf").click()
    expect(page.locator(".page").get_by_role("link")).to_contain_text(["Sashigane 5 × 4"])
    expect(page.get_by_role("link", name="New puzzle")).to_have_count(0)
    for address in ("new", "play/sashigane-2030-01-07", "daily/sashigane"):
        page.goto(f"#/{address}")
        expect(page.get_by_role("alert")).to_contain_text(
            "no chart" if "play" in address else "nothing"
        )
    page.goto("#/learn/sashigane")
    expect(page.get_by_role("term")).to_have_text(["Local only", "Aided", "Practice"])
