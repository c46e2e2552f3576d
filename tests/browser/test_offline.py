"""The game with no network, as static files under a path, and across an upgrade."""

import io
import json
import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image
from playwright.sync_api import expect

from kugiri import atlas
from tests.browser.player import IMPORT, Player
from tests.support import run

PATH = "club/puzzles"
RELEASE = "document.querySelector('script[type=module]').src.match(/v-[0-9a-f]+/)[0]"
KEPT = "async () => (await caches.keys()).map((name) => name.split(' ').at(-1))"
SWEPT = """async () => {
  const end = Date.now() + 30000;
  while ((await caches.keys()).length > 1 && Date.now() < end);
}"""
NEW = "v-0123456789ab"


class Host(SimpleHTTPRequestHandler):
    """A plain web host, which notes what it was asked for."""

    def log_request(self, code, size=None):
        self.server.asked.append((self.path, code))

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    assert run("export-site", "site", cwd=folder).status == 0
    return folder / "site"


@pytest.fixture
def host(export, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=tmp_path)) as server:
        server.folder = shutil.copytree(export, tmp_path / PATH)
        server.url = f"http://127.0.0.1:{server.server_port}/{PATH}/"
        server.asked = []
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield server
        server.shutdown()


def wait_until_kept(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")


def test_after_one_visit_every_shelf_plays_with_no_server(start_server, new_context, errors):
    server = start_server()
    context = new_context(base_url=server.url, service_workers="allow")
    first = context.new_page()
    first.goto("#/")
    wait_until_kept(first)
    context.new_cdp_session(first).send("Network.clearBrowserCache")
    first.close()
    server.stop()
    errors.allow(r"ERR_CONNECTION_REFUSED .*/api/")

    player = Player(context.new_page())
    player.open("santoitchi-001").solve()
    expect(player.page.locator("#standing")).to_have_text("Local only")
    for shelf in atlas.shelves():
        player.open(shelf.chart_ids[-1])
        address = f"{player.page.evaluate(RELEASE)}/data/steps/{shelf.id}.json"
        hinted = "async (address) => Object.keys(await (await fetch(address)).json())"
        assert player.page.evaluate(hinted, address) == list(shelf.chart_ids)


def test_an_export_plays_under_any_path_and_can_be_installed(host, new_context):
    context = new_context(base_url=host.url, service_workers="allow")
    page = context.new_page()
    page.goto("#/")
    page.wait_for_selector("main[data-ready]")
    Player(page).open("sashigane-001").solve()
    expect(page.locator("#standing")).to_have_text("Local only")
    wait_until_kept(page)
    assert [each for each in host.asked if each[1] >= 400 or PATH not in each[0]] == []

    found = context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == host.url
    icons = [icon for icon in json.loads(found["data"])["icons"] if icon["type"] == "image/png"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        picture = Image.open(io.BytesIO(page.request.get(icon["src"]).body()))
        assert f"{picture.width}x{picture.height}" == icon["sizes"]


def release(folder):
    """Replace the exported release by another, leaving nothing of the old one on the host."""
    (old,) = folder.glob("v-*")
    old.rename(folder / NEW)
    with (folder / NEW / "text" / "sound.js").open("a") as module:
        module.write("export const UPGRADED = true;\n")
    for name in ("index.html", "service-worker.js"):
        path = folder / name
        path.write_text(path.read_text("utf-8").replace(old.name, NEW), "utf-8")
        # The host tells a changed file only by its time, to the second.
        os.utime(path, (path.stat().st_atime, path.stat().st_mtime + 60))
    return old.name


UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (!["activated", "redundant"].includes(installing.state)) {
    await new Promise((resolve) => (installing.onstatechange = resolve));
  }
  return installing.state;
}"""


def test_an_upgrade_neither_mixes_files_nor_disturbs_a_solve(host, new_context):
    context = new_context(base_url=host.url, service_workers="allow")
    page = context.new_page()
    player = Player(page).open("sashigane-001")
    wait_until_kept(page)
    player.tap((0, 0.5))
    page.evaluate("window.undisturbed = true")
    old = release(host.folder)

    # A release that does not arrive whole does not take over.
    steps = next((host.folder / NEW / "data" / "steps").iterdir())
    aside = steps.rename(host.folder / "aside")
    assert page.evaluate(UPDATE) == "redundant"
    aside.rename(steps)
    assert page.evaluate(UPDATE) == "activated"

    upgraded = f"async () => 'UPGRADED' in (await ({IMPORT})('text/sound.js'))"
    context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert page.evaluate(upgraded) is False
    player.tap((1, 0.5))
    assert page.evaluate("window.undisturbed")
    assert page.evaluate(KEPT) == [old, NEW]

    host.shutdown()
    host.server_close()
    player.reload()
    assert (page.evaluate(RELEASE), page.evaluate(upgraded)) == (NEW, True)
    assert len(player.drawing()) == 2
    page.evaluate(SWEPT)
    assert page.evaluate(KEPT) == [NEW]
