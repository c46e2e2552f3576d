"""What each thing that can happen to an attempt does to its standing and its clock."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from kugiri.genres import GENRES
from tests.browser.network import intercept_from_the_start
from tests.browser.player import IMPORT, SASHIGANE, key_of
from tests.browser.timing import TimedPlayer
from tests.server.hosting import CHART, until

NEXT = "sashigane-002"
ROUTES = "**/api/attempts/**"


@pytest.fixture
def player(new_context, host):
    arrived = TimedPlayer.arrive(new_context, host)
    intercept_from_the_start(arrived.page)
    return arrived


def finishes_unranked(player, standing, ms):
    player.solve()
    expect(player.finish).to_contain_text(standing)
    assert player.result() == (standing.split()[0].lower(), ms)
    assert player.host.get("api/records") == {}


@pytest.mark.parametrize("genre", GENRES)
def test_a_ranked_clock_runs_through_everything_and_the_servers_time_is_shown(player, host, genre):
    chart = f"{genre}-001"
    player.begin(chart)
    player.keys("r")
    player.think(2)
    player.confirm("Restart")
    player.go()
    player.think(3)
    player.open(chart)
    player.hide_for(59)
    player.think(1)
    player.shows("Ranked", "1:05")
    host.now += 1.5
    player.solve()
    expect(player.finish).to_contain_text("1:06.5 Ranked")
    player.think(3)
    player.shows("Ranked", "1:06")
    player.reload().shows("Ranked", "1:06")

    player.button("Replay").click()
    player.think(2)
    player.reload().shows("Practice", "0:02")
    player.solve()
    expect(player.finish).to_contain_text("0:02.0 Practice")
    expect(player.finish).to_contain_text("Your first result stays: 1:06.5, Ranked.")
    assert player.result() == ("ranked", 66_500)
    assert host.get("api/records") == {chart: {"name": None, "time_ms": 66_500}}


def test_after_a_reload_the_clock_rests_while_the_chart_is_not_open(player):
    player.begin(CHART).think(3.5)
    player.reload().shows("Local only", "0:03")
    player.explains("reloaded")
    player.go()
    player.think(5)
    player.open(CHART).think(1)
    finishes_unranked(player, "Local only", 4500)


@pytest.mark.parametrize("year", [2029, 2031])
def test_a_changed_system_clock_moves_no_time(player, year):
    player.begin(CHART).think(3)
    player.page.clock.set_system_time(datetime(year, 1, 7, tzinfo=UTC))
    player.think(1)
    player.explains("system clock")
    finishes_unranked(player, "Local only", 4000)


def freeze(player):
    """Playwright keeps a page from being frozen, so it gets only the events."""
    player.set_hidden(True)
    player.page.evaluate("document.dispatchEvent(new Event('freeze'))")
    player.hide_for(5)


@pytest.mark.parametrize(
    ("suspend", "reason"),
    [
        (lambda player: player.hide_for(61), "hidden"),
        (lambda player: player.page.clock.fast_forward("10:00"), "slept"),
        (freeze, "suspended"),
    ],
    ids=["hidden", "asleep", "frozen"],
)
def test_time_spent_suspended_is_not_added(player, suspend, reason):
    player.begin(CHART).think(3)
    suspend(player)
    player.think(1)
    player.explains(reason)
    finishes_unranked(player, "Local only", 4000)


def test_pause_warns_first_and_hides_the_board(player):
    player.begin(CHART).think(3)
    player.button("Pause").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("Local only")
    player.confirm("Cancel")
    player.shows("Ranked", "0:03")
    player.keys("k")
    player.confirm("Pause")
    expect(player.page.locator("[role=grid]")).to_be_hidden()
    player.think(5)
    player.button("Resume").click()
    player.think(1)
    player.keys("k")
    expect(player.button("Resume")).to_be_focused()
    player.keys("k")
    finishes_unranked(player, "Local only", 4000)


def test_two_tabs_share_one_local_attempt(player):
    player.begin(CHART).think(3)
    player.set_hidden(True)
    other = player.second_tab().open(CHART)
    other.shows("Local only", "0:03")
    other.think(2)
    player.set_hidden(False)
    player.shows("Local only", "0:05")
    player.explains("second tab")
    finishes_unranked(other, "Local only", 5000)
    expect(player.finish).to_contain_text("0:05.0 Local only")
    other.button("Replay").click()
    player.shows("Practice", "0:00")


def test_an_aid_warns_first_and_the_standing_never_climbs_back(player):
    aid = f"""async (kind) => {{
      const load = {IMPORT};
      const [{{ aid }}, {{ shelfCharts }}] = [await load("records/aid.js"), await load("puzzle/charts.js")];
      const charts = (await shelfCharts()).filter(({{ id }}) => ["{CHART}", "{NEXT}"].includes(id));
      window.agreed = aid(charts, kind);
    }}"""  # noqa: E501
    player.begin(CHART).think(3)
    player.page.evaluate(aid, "print")
    expect(player.page.get_by_role("dialog")).to_contain_text("2 unfinished charts")
    player.confirm("Cancel")
    assert player.page.evaluate("agreed") is False
    player.shows("Ranked", "0:03")
    player.page.evaluate(aid, "print")
    player.confirm("Print")
    player.page.evaluate(aid, "hint")
    assert player.page.evaluate("agreed") is True
    player.keys("k", "k")
    player.reload().explains("printed")
    finishes_unranked(player, "Aided", 3000)
    player.open(NEXT).shows("Aided", "0:00")


def test_a_start_must_be_acknowledged_within_two_seconds(player, errors):
    player.page.route(ROUTES, lambda route: None)
    player.open(CHART).think(1.9)
    player.shows("Ranked", "0:01")
    player.think(0.1)
    player.explains("2 seconds")
    finishes_unranked(player, "Local only", 2000)

    errors.allow("500")
    player.page.route(ROUTES, lambda route: route.fulfill(status=500, body="Oops"))
    player.open(NEXT).shows("Local only", "0:00")


def test_a_finish_is_retried_for_ten_seconds(player, host, errors):
    errors.allow("ERR_INTERNET_DISCONNECTED")
    context = player.page.context

    def finish_offline(chart):
        player.begin(chart).think(3)
        context.set_offline(True)
        player.solve()
        player.think(5)
        expect(player.finish).to_contain_text("0:03.0 Sending")

    finish_offline(CHART)
    player.think(6)
    expect(player.finish).to_contain_text("0:03.0 Local only")
    context.set_offline(False)
    assert (player.result(), host.get("api/records")) == (("local", 3000), {})

    finish_offline(NEXT)
    context.set_offline(False)
    player.think(1)
    expect(player.finish).to_contain_text("0:09.0 Ranked")


def test_a_finish_whose_answer_was_never_heard_is_settled_on_return(player, host):
    heard = []
    player.begin(CHART).think(3)
    host.now += 1
    player.page.route("**/finish", lambda route: heard.append(route.fetch()))
    player.solve()
    until(lambda: player.page.evaluate("true") and heard)
    player.reload()
    expect(player.finish).to_contain_text("0:04.0 Ranked")


def test_a_hasty_finish_and_an_opened_puzzle_are_local(player):
    player.begin(CHART).think(1)
    finishes_unranked(player, "Local only", 1000)
    expect(player.finish).to_contain_text("as quick as this")
    player.open(SASHIGANE).think(2)
    player.shows("Local only", "0:02")
    player.explains("Only the charts of the atlas")


def test_a_damaged_result_is_made_again(player):
    player.begin(CHART).think(3)
    player.solve()
    expect(player.finish).to_contain_text("Ranked")
    name = f"kugiri:result:{key_of(player.puzzle)}"
    player.page.evaluate("name => localStorage.setItem(name, '{')", name)
    expect(player.reload().finish).to_contain_text("0:03.0 Ranked")
    expect(player.page.locator("#notices")).to_contain_text("damaged")
    assert player.result() == ("ranked", 3000)
