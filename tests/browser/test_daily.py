"""The daily charts in the page: today, the calendar, the streak, sharing, and no network."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from kugiri.formats import link
from tests.browser.axe import violations
from tests.browser.gamepad import Gamepad
from tests.browser.player import Player
from tests.browser.stored import sample, store
from tests.browser.timing import TimedPlayer

HOUR = 60 * 60
UNREACHABLE = "ERR_INTERNET_DISCONNECTED|ERR_FAILED"


def puzzle_of(host, genre, day):
    return link.decode(host.get(f"api/daily/{genre}/{day}")["code"])


def day_link(page, name):
    return page.get_by_role("table").get_by_role("link", name=f"{name}, ").first


def result(genre, day, finished):
    when = round(datetime.fromisoformat(f"{finished}Z").timestamp() * 1000)
    kept = {"standing": "local", "reason": "paused", "ms": 61_000, "finished": when}
    return {f"kugiri:result:{genre}{day}": {"version": 1, "chart": f"{genre}-{day}", **kept}}


def test_todays_chart_is_ranked_extends_the_streak_and_is_shared_unspoilt(new_context, host):
    # It is Tuesday already in Auckland, but the day is UTC's.
    options = {
        "timezone_id": "Pacific/Auckland",
        "permissions": ["clipboard-read", "clipboard-write"],
    }
    player = TimedPlayer.arrive(new_context, host, phone=True, **options)
    page = player.page
    player.go()
    store(page, result("sashigane", "2030-01-06", "2030-01-06T09:00"))
    page.get_by_role("link", name="Daily chart").first.click()
    expect(page.locator(".today")).to_contain_text("Monday7 January7 × 7 · Easy")
    expect(page.locator(".daily-records")).to_contain_text("Nobody has a Ranked time")
    expect(page.locator(".today .board :is(.number, .arrow, .circle)")).to_have_count(0)
    assert not [name for name in player.storage() if name.startswith("attempt:")]

    player.puzzle = puzzle_of(host, "sashigane", "2030-01-07")
    with page.expect_request_finished(lambda request: "api/attempts/" in request.url):
        page.get_by_role("link", name="Play today’s chart").click()
    player.ready().think(7)
    player.solve()
    expect(player.finish).to_contain_text("You are 1st of 1")
    player.button("Share result").click()
    player.button("Copy").click()
    expect(page.locator("dialog:modal [role=status]")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Kugiri daily Sashigane, 7 Jan 2030",
        "7 × 7 · Easy · 0:07 · Ranked",
        "○○○○○●● 2-day streak",
        f"{host.url.rstrip('/')}/#/daily/sashigane",
    ]
    page.evaluate("navigator.clipboard.writeText = () => Promise.reject(); 0")
    player.button("Copy").click()
    expect(page.locator("dialog:modal [role=status]")).to_contain_text("The text is selected")
    assert "0:07 · Ranked" in page.evaluate("String(getSelection())")
    page.clock.resume()
    assert violations(page) == []

    player.keys("Escape")
    player.finish.get_by_role("link", name="2-day streak").click()
    expect(page.locator(".today-result")).to_have_text("0:07 · Ranked")
    expect(page.locator(".daily-records .mine")).to_contain_text("0:07.0")
    player.go()
    expect(page.get_by_role("link", name="Daily")).to_have_text(["Daily · 2 days", "Daily chart"])
    expect(page.get_by_role("region", name="Your shelf")).to_have_count(0)


def test_the_calendar_and_the_streak_follow_the_turn_of_the_day(new_context, host):
    player = TimedPlayer.arrive(new_context, host, phone=True)
    page = player.page
    player.go()
    finishes = {
        "2029-12-30": "2029-12-30T00:00",
        "2029-12-31": "2029-12-31T23:59",
        "2030-01-01": "2030-01-02T00:59",
        "2030-01-02": "2030-01-03T01:00",
        "2030-01-05": "2030-01-05T12:00",
        "2030-01-06": "2030-01-06T12:00",
    }
    for day, finished in finishes.items():
        store(page, result("santoitchi", day, finished))
    store(page, result("sashigane", "2030-01-04", "2030-01-04T12:00"))
    player.go("#/daily/santoitchi")
    tallies, days = page.locator(".tallies dd"), page.locator(".calendar a")
    expect(tallies).to_have_text(["2", "3", "6"])
    expect(days).to_have_text([str(day) for day in range(1, 8)])
    states = [day.get_attribute("aria-label").split(", ")[2] for day in days.all()]
    on_time = "Finished on the day"
    assert states == [on_time, "Finished later", "New", "New", on_time, on_time, "New"]
    expect(page.locator(".calendar tbody tr").first.locator("td").nth(1)).to_have_text("1")
    expect(player.button("Next month")).to_be_disabled()
    player.button("Previous month").click()
    expect(days).to_have_text([str(day) for day in range(8, 32)])
    expect(player.button("Previous month")).to_be_disabled()

    expect(page.locator(".daily-note")).to_contain_text("Next chart in 12 h 0 min.")
    host.now += 12 * HOUR
    page.clock.fast_forward(12 * HOUR * 1000)
    expect(page.locator(".today")).to_contain_text("Tuesday8 January8 × 8")
    expect(tallies).to_have_text(["0", "3", "6"])
    page.wait_for_selector(".daily-records p")
    page.clock.resume()
    page.set_viewport_size({"width": 320, "height": 568})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert violations(page) == []


def test_a_past_chart_opened_with_the_controller_plays_on_offline(new_context, host, errors):
    # This browser's clock is years from the server's, which must not move the day.
    context = new_context(base_url=host.url, service_workers="allow")
    player = Player(context.new_page())
    page, pad = player.page, Gamepad(player.page)
    page.goto("#/daily/sashigane")
    page.wait_for_selector(".daily-records p")
    pad.plug().choose(player.button("Previous month"))
    pad.choose(day_link(page, "31 December"))
    player.puzzle = puzzle_of(host, "sashigane", "2029-12-31")
    player.ready().tap((0, 0.5))
    page.wait_for_function("() => navigator.serviceWorker.controller")

    errors.allow(UNREACHABLE)
    context.set_offline(True)
    player.reload()
    expect(player.shown("border")).to_have_count(1)
    player.button("Menu").click()
    player.button("Calendar").click()
    expect(page.locator(".daily-records")).to_contain_text("cannot be reached")
    expect(page.locator(".calendar a")).to_have_text(["7"])
    player.button("Previous month").click()
    page.get_by_role("link", name="31 December, 7 × 7 · Easy, Started").click()
    player.ready().keys("z")
    player.solve()
    expect(player.finish).to_contain_text("Local only")

    page.goto("#/play/sashigane-2029-12-24")
    expect(page.get_by_role("alert")).to_contain_text("The server did not answer")
    expect(player.button("Try again")).to_be_visible()


def test_days_without_a_chart_say_so(new_context, host, errors):
    errors.allow("404")
    page = new_context(base_url=host.url).new_page()
    for chart, words in {
        "sashigane-2030-01-08": "The daily charts run from 2029-12-08 to 2030-01-07.",
        "sashigane-2029-02-30": "There is no chart called “sashigane-2029-02-30”.",
        "sudoku-2030-01-07": "There is no chart called “sudoku-2030-01-07”.",
    }.items():
        page.goto(f"#/play/{chart}")
        expect(page.get_by_role("alert")).to_have_text(words)


def test_the_first_releases_entries_open_without_the_server(page, errors):
    errors.allow(UNREACHABLE)
    page.clock.set_fixed_time(datetime(2030, 1, 7, 12, tzinfo=UTC))
    page.route("**/api/**", lambda route: route.abort())
    page.goto("#/daily/sashigane")
    expect(page.get_by_role("alert")).to_contain_text("The server did not answer")
    store(page, sample("daily-1"))
    page.get_by_role("button", name="Try again").click()
    page.get_by_role("link", name="4 January, 5 × 4 · Easy, New").click()
    expect(page.get_by_role("gridcell")).to_have_count(20)
