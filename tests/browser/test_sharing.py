"""Sharing, printing and booklets, and what each does to an attempt."""

import json

import pypdfium2
from playwright.sync_api import expect

import kugiri
from kugiri import atlas
from kugiri.formats import link
from kugiri.formats.read import read_all
from kugiri.server import site
from tests.browser.axe import violations
from tests.browser.network import intercept_from_the_start
from tests.browser.player import SANTOITCHI, SASHIGANE, Player, first_chart
from tests.browser.setter import Setter

COUNT_PRINTS = "window.prints = 0; window.print = () => { window.prints += 1; }"


def choose(page, item):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("dialog").get_by_role("button", name=item).click()


def exported(page, label):
    page.get_by_role("radio", name=label).check()
    box = page.get_by_role("textbox", name=label)
    expect(box).not_to_have_value("")
    return box.input_value()


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def pages_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [each.get_textpage().get_text_bounded() for each in document]


def standings(page):
    entries = page.evaluate("Object.entries(localStorage)")
    return [json.loads(text)["standing"] for name, text in entries if "attempt:" in name]


def test_every_format_holds_every_number_and_says_what_it_loses(new_context):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    text = "sashigane\ntitle: ../Étude\n9 10 15 .\n16 127 . .\n> . . o"
    setter = Setter(page).open(text)
    assert setter.status() == "none"
    setter.keys("t", "Shift+ArrowRight", "t")
    setter.button("Share").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("This puzzle has no answer.")
    losses = {"puzz.link": "cannot hold the puzzle's title", "Penpa+": "no answer check"}
    for label in ("Kugiri link", "puzz.link", "Penpa+", "Text", "JSON", "pzprv3"):
        written = exported(page, label)
        [reading] = read_all(written)
        assert (reading.puzzle, bool(reading.marks)) == (kugiri.parse(text), label == "pzprv3")
        assert "://" not in written or written[-1] not in ".,;:!?)"
        expect(dialog).to_contain_text(losses.get(label, label))
    assert violations(page) == []
    assert downloaded(page, "Download") == ("étude.txt", f"{written}\n".encode())
    setter.button("Copy").click()
    expect(dialog).to_contain_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == written
    for label, signature in [("PNG", b"\x89PNG"), ("PDF", b"%PDF")]:
        page.get_by_role("radio", name=label).check()
        expect(dialog.get_by_role("img")).to_be_visible()
        assert downloaded(page, "Download")[1].startswith(signature)

    setter.open(SANTOITCHI).button("Share").click()
    expect(page.get_by_role("radio")).to_have_count(7)
    expect(page.get_by_role("radio", name="puzz.link")).to_have_count(0)


def test_printing_a_chart_warns_first_and_gives_one_page_without_marks(new_context):
    page = new_context(color_scheme="dark").new_page()
    page.add_init_script(COUNT_PRINTS)
    chart = first_chart("sashigane")
    player, standing = Player(page).open(chart.id), page.locator("#standing")
    player.tap((0, 0.5))
    choose(page, "Share")
    assert exported(page, "Kugiri link").endswith(f"/#/play/{chart.id}")
    page.get_by_role("radio", name="Penpa+").check()
    player.button("Cancel").click()
    expect(page.get_by_role("dialog")).to_contain_text("Nothing was exported")
    player.keys("Escape")
    choose(page, "Print")
    player.button("Cancel").click()
    assert (page.evaluate("prints"), "aided" in standings(page)) == (0, False)

    player.keys("Control+p")
    page.get_by_role("dialog").get_by_role("button", name="Print").click()
    page.wait_for_function("() => prints === 1")
    expect(standing).to_have_text("Aided")
    [printed] = pages_of(page.pdf(format="Letter"))
    assert "Sashigane 1" in printed
    assert "bend" in printed
    assert "Undo" not in printed
    expect(page.locator(".print-sheet .border")).to_have_count(0)


def test_the_editor_takes_a_shelf_chart_only_as_aided(page):
    first, second = atlas.charts()[:2]
    page.goto(f"#/edit/{link.encode(first.puzzle)}")
    expect(page.get_by_role("dialog")).to_contain_text("Aided")
    expect(page.get_by_role("grid")).to_have_count(0)
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("main.atlas")).to_be_visible()
    assert standings(page) == []

    Player(page).open(second.id)
    choose(page, "Open in the editor")
    page.get_by_role("button", name="Open the editor").click()
    expect(page.locator("main.editor")).to_be_visible()
    assert Setter(page).ready().puzzle == second.puzzle
    page.go_back()
    expect(page.locator("#standing")).to_have_text("Aided")


def test_booklets_of_a_shelf_and_of_fresh_puzzles(page, errors):
    intercept_from_the_start(page)
    errors.allow("status of 422")
    shelf = next(each for each in atlas.shelves() if each.genre == "santoitchi")
    page.goto("#/")
    page.get_by_role("region", name="Santoitchi").get_by_role("link", name="Booklet").click()
    page.get_by_role("button", name="Download the booklet").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"{len(shelf.charts)} unfinished charts")
    book = "\n".join(pages_of(downloaded(page, "Print")[1]))
    assert f"Santoitchi {len(shelf.charts)}" in book
    assert standings(page) == ["aided"] * len(shelf.charts)

    page.get_by_role("radio", name="Fresh puzzles").check()
    asked = []
    page.on("request", lambda request: asked.append(request.url.rsplit("/", 1)[1]))
    for label, value in {"Width": "31", "Height": "5", "How many": "2", "Title": "שלום"}.items():
        page.get_by_label(label).fill(value)
    make = page.get_by_role("button", name="Download the booklet")
    make.click()
    expect(page.get_by_text("from 4 to 30")).to_be_visible()
    page.get_by_label("Width").fill("5")
    make.click()
    expect(page.get_by_text("cannot be printed")).to_be_visible()
    assert violations(page) == []
    made = asked.count("generate")
    page.get_by_label("Title").fill("Café")
    name, pdf = downloaded(page, "Download the booklet")
    assert (name, asked.count("generate")) == ("café.pdf", made)
    assert "Café" in pages_of(pdf)[0]

    page.route("**/api/generate", lambda _: None)
    make.click()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("Cancelled.")).to_be_visible()
    expect(make).to_be_enabled()


def test_without_a_server_what_needs_one_is_absent_and_the_rest_works(page, server):
    files, asked = site.files(server=False), []

    def serve(route):
        path = route.request.url.removeprefix(f"{server.url}club/") or "index.html"
        asked.append(path)
        route.fulfill(body=files[path], headers=site.headers(path))

    page.route("**/*", serve)
    page.add_init_script(COUNT_PRINTS)
    page.goto("club/")
    page.wait_for_selector("main[data-ready]")
    expect(page.get_by_role("link", name="Booklet")).to_have_count(0)
    page.get_by_role("link", name="Open", exact=True).click()
    page.get_by_role("textbox").fill(f"{link.encode(kugiri.parse(SASHIGANE))}\nsashigane/5/4/6s")
    expect(page.get_by_role("listitem")).to_contain_text(["5 × 4", "reads only Kugiri links"])
    page.get_by_role("button", name="Edit").click()
    setter = Setter(page).ready()
    setter.keys("r", "s", "w", "t")
    setter.draw(kugiri.solve(setter.current()).answer)
    expect(setter.verdict).to_contain_text("Solved")
    setter.keys("t", "Control+p")
    page.wait_for_function("() => prints === 1")
    expect(setter.verdict.get_by_role("button")).to_have_count(0)
    setter.button("Share").click()
    address = page.get_by_role("textbox", name="Kugiri link").input_value()
    assert address == f"{server.url}club/#/open/{link.encode(setter.puzzle)}"
    expect(page.get_by_role("radio")).to_have_count(0)
    assert not [path for path in asked if path.startswith("api/")]
