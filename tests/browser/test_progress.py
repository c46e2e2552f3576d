"""Records in the page: places, names, the Progress page, and moving progress in a file."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from kugiri.server import site
from tests.browser.axe import violations
from tests.browser.player import SASHIGANE
from tests.browser.timing import TimedPlayer
from tests.server.hosting import CHART
from tests.support import ROOT

SAMPLE = (ROOT / "tests/samples/progress-1.json").read_text("utf-8")
NEXT = "sashigane-002"
MARKUP = "<img src=x>&amp;"
PREFIX = "/club/puzzles/"


@pytest.fixture
def player(new_context, host):
    return TimedPlayer.arrive(new_context, host)


def import_file(player, content):
    """Import on the Progress page, and return the line that says how it went."""
    with player.page.expect_file_chooser() as chooser:
        player.button("Import").click()
    data = content.encode() if isinstance(content, str) else content
    chooser.value.set_files({"name": "p.json", "mimeType": "application/json", "buffer": data})
    return player.page.locator("section:has([type=file]) [role=status]")


def export_file(player):
    player.go("#/progress")
    with player.page.expect_download() as download:
        player.button("Export").click()
    return download.value.path().read_bytes()


def test_a_place_a_name_and_erasing_both(player, host):
    page = player.page
    for seconds in range(2, 24, 2):
        host.play(host.player(MARKUP), seconds)
    player.begin(CHART).think(5)
    page.clock.resume()
    player.solve()
    rows = player.finish.locator("tbody tr")
    expect(player.finish).to_contain_text("You are 3rd of 12.")
    expect(rows).to_have_count(10)
    expect(rows.first.locator("td")).to_have_text(["1", MARKUP, "0:02.0"])
    player.button("Add your name").click()
    page.get_by_label("Name in the records").fill(" Ada ")
    player.keys("Enter")
    expect(rows.nth(2).locator("td")).to_have_text(["3", "Ada (you)", "0:05.0"])
    assert violations(page) == []

    player.go()
    note = page.locator(f"a[href$={CHART}] .card-note > *")
    expect(note).to_have_text(["0:05", "Ranked", "Record 0:02"])
    page.get_by_role("link", name="Progress").click()
    shelf = page.get_by_role("table", name="Sashigane").locator("tbody tr").first
    expect(shelf.locator("td")).to_have_text(["1 of 12", "1", "0:05", "0:05"])
    expect(page.get_by_label("Name in the records")).to_have_value("Ada")
    assert violations(page) == []
    player.button("Erase my name and times").click()
    player.confirm("Erase")
    expect(page.get_by_text("are erased")).to_be_visible()
    assert {entry["name"] for entry in host.get(f"api/records/{CHART}")} == {MARKUP}
    expect(player.open(CHART).finish).to_contain_text("erased")
    assert player.result() == ("ranked", 5000)


def test_import_merges_and_discards_nothing(player, new_context, host):
    other = TimedPlayer.arrive(new_context, host)
    player.begin(CHART).think(4)
    player.solve()
    player.begin(NEXT).tap((0, 0.5))
    player.think(3)
    player.open(SASHIGANE).think(1)
    player.solve()
    file = export_file(player)

    other.open(SASHIGANE).think(2)
    other.solve()
    other.think(20)
    other.begin(NEXT).tap((1, 0.5))
    other.go("#/progress")
    expect(import_file(other, file)).to_contain_text("Imported 1 new result")
    once = other.storage()
    expect(import_file(other, file)).to_contain_text("Imported 0 new results")
    assert other.storage() == once

    assert other.open(SASHIGANE).result() == ("local", 2000)
    other.open(NEXT).shows("Local only", "0:04")
    assert other.drawing() == {"4-5": "border"}
    other.keys("z", "z")
    assert other.drawing() == {"0-1": "border"}


def test_the_first_release_sample_opens_and_damaged_files_are_refused_whole(player):
    player.go("#/progress")
    before = player.storage()
    for content, cause in [
        (SAMPLE[:-20], "cut short"),
        (b"\x89PNG\r\n", "cut short"),
        ("null", "not a Kugiri progress file"),
        (SAMPLE.replace('"version": 1', '"version": 2', 1), "newer release"),
        (SAMPLE.replace('"shaded"', '"purple"'), "entry “save:1-santoitchi"),
        (SAMPLE.replace("42000", "-1"), "entry “attempt:1-santoitchi"),
        (SAMPLE.replace('"player"', '"__proto__"'), "entry “__proto__”"),
    ]:
        expect(import_file(player, content)).to_contain_text(cause)
        assert player.storage() == before
    expect(import_file(player, SAMPLE.encode("utf-16"))).to_contain_text("Imported 1 new result")
    expect(import_file(player, SAMPLE.encode("utf-8-sig"))).to_contain_text("Imported 0")
    assert json.loads(export_file(player)) == json.loads(SAMPLE)
    expect(player.open("1-sashigane-5x4-6iRbDc4b").finish).to_contain_text("1:23.4 Aided")
    player.open("1-santoitchi-4x4-2e3a3f1").shows("Local only", "0:42")


@contextmanager
def under_prefix(answer):
    """A web server that strips PREFIX, and asks `answer(method, path, headers, body)`."""

    class Handler(BaseHTTPRequestHandler):
        def forward(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, kind, content = 404, "text/plain", b""
            if self.path.startswith(PREFIX):
                path = self.path.removeprefix(PREFIX)
                status, kind, content = answer(self.command, path, dict(self.headers), body)
            self.send_response_only(status)
            self.send_header("Content-Type", kind)
            self.end_headers()
            self.wfile.write(content)

        do_GET = do_POST = forward  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{PREFIX}"
        finally:
            server.shutdown()


def test_records_work_behind_a_proxy_under_a_prefix(new_context, host):
    def proxy(method, path, headers, body):
        reply = host.http.request(method, path, headers=headers, content=body)
        return reply.status_code, reply.headers.get("content-type", ""), reply.content

    host.forget()
    with under_prefix(proxy) as url:
        player = TimedPlayer.arrive(new_context, host, base_url=url)
        player.begin(CHART).think(2)
        player.solve()
        expect(player.finish).to_contain_text("You are 1st of 1, and hold the record.")


def test_without_a_server_records_are_absent_and_nothing_asks_for_them(new_context, host):
    files, missing = site.files(server=False), []

    def static(_method, path, _headers, _body):
        if (path := path or "index.html") in files:
            return 200, site.headers(path)["Content-Type"], files[path]
        missing.append(path)
        return 404, "text/plain", b""

    with under_prefix(static) as url:
        player = TimedPlayer.arrive(new_context, host, base_url=url)
        player.open(CHART).think(2)
        player.solve()
        expect(player.finish).to_contain_text("0:02.0 Local only")
        expect(player.finish).to_contain_text("no server")
        player.go()
        player.go("#/progress")
        headings = player.page.locator(".progress-part h2")
        expect(headings).to_have_text(["Move your progress"])
    assert missing == []
