"""What one move costs on a 30×30 board that is almost finished.

Usage: python -m benchmarks.redraw

Each move is timed from its key press to the end of the frame that shows it: rule check, save,
drawing, style, layout and paint. The whole page, drawn afresh, is timed beside it.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

import kugiri
from kugiri.formats import link
from kugiri.genres import GENRES
from tests import chromium
from tests.browser.player import IMPORT
from tests.support import serving

SIDE = 30
MOVES = 100
FRAME_MS = 1000 / 60

# One move for each mark of the answer but the last, so the history is as long as a player's.
PREPARE = f"""async ([code, answer]) => {{
  const paths = ["puzzle/link.js", "puzzle/marks.js", "state/saves.js"];
  const modules = await Promise.all(paths.map({IMPORT}));
  const {{ decode, keyOf, drawingOf, storeSave }} = Object.assign({{}}, ...modules);
  const puzzle = decode(code);
  const moves = [...drawingOf(puzzle, answer.flat())].slice(1).map(([s, ink]) => ({{ [s]: ink }}));
  const save = {{ version: 1, moves, position: moves.length, bookmark: null, written: 0 }};
  storeSave(keyOf(puzzle), save);
}}"""
# A message posted in an animation frame arrives once that frame is painted.
TIME = """async ([count, whole]) => {
  const times = [];
  for (let move = 0; move < count; move++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    const main = document.querySelector("main");
    const key = move < count / 2 ? "z" : "y";
    if (whole) main.replaceWith(main.cloneNode(true));
    else document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    const { port1, port2 } = new MessageChannel();
    await new Promise((painted) => { port1.onmessage = painted; port2.postMessage(0); });
    times.push(performance.now() - start);
  }
  return times;
}"""


def measure(browser: Browser, url: str, genre: str) -> tuple[list[float], list[float]]:
    puzzle = kugiri.generate(genre, SIDE, SIDE, level="easy", seed=1)
    code = link.encode(puzzle)
    page = browser.new_page(service_workers="block")
    page.goto(url)
    page.evaluate(PREPARE, [code, kugiri.solve(puzzle).answer])
    page.goto(f"{url}#/open/{code}")
    page.wait_for_selector("main.play[data-ready]")
    times = page.evaluate(TIME, [MOVES, False]), page.evaluate(TIME, [10, True])
    page.close()
    return times


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        for genre in GENRES:
            moves, wholes = measure(browser, server.url, genre)
            median, slow = statistics.median(moves), statistics.quantiles(moves, n=20)[-1]
            print(
                f"{genre:<11} median {median:5.1f} ms, 95th percentile {slow:5.1f} ms:"
                f" {median / FRAME_MS:.2f} of a frame,"
                f" {median / statistics.median(wholes):.2f} of drawing the page afresh"
            )


if __name__ == "__main__":
    main()
