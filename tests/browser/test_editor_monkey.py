"""Seeded random edits. KUGIRI_MONKEY_STEPS and KUGIRI_MONKEY_SEED make a longer or another run."""

import os
import random

import pytest
from playwright.sync_api import expect

import kugiri
from tests.browser.player import IMPORT, SANTOITCHI, SASHIGANE
from tests.browser.setter import Setter

STEPS = int(os.environ.get("KUGIRI_MONKEY_STEPS", "25"))
SEED = os.environ.get("KUGIRI_MONKEY_SEED", "1")
ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
KEYS = [*ARROWS, *(f"Shift+{a}" for a in ARROWS), "Space", "Delete", *"0134ov[]zzzzzyyrmtbfhd"]
KEYS_ON_SCREEN = ".keypads button:visible:not([aria-disabled=true]), .modes button"

# A second editor, made from the stored draft and the switches on show, must draw the same board.
IS_FRESH = f"""async () => {{
  const load = {IMPORT};
  const [{{ Editor }}, {{ Easel }}, {{ Draft }}, {{ loadDraft }}] = await Promise.all(
    ["editor", "easel", "draft", "stored"].map((name) => load(`./editor/${{name}}.js`)));
  const on = (name) => [...document.querySelectorAll("[aria-pressed=true]")]
    .some((node) => node.textContent === name);
  const editor = new Editor(new Draft("fresh", loadDraft(history.state.draft)), true);
  const leaving = new AbortController();
  const easel = new Easel(editor, leaving.signal);
  await editor.adviser.judge();
  if (on("Redundant clues") && !editor.empty) await editor.adviser.ask("redundant");
  editor.wants = {{ answer: !on("Hide the answer"), redundant: on("Redundant clues") }};
  editor.view = on("First") ? 1 : on("Second") ? 2 : 0;
  editor.setMode(on("Test-play") ? "test" : "clues");
  leaving.abort();
  const shapes = (root) => [...root.querySelectorAll(".board g > *")]
    .filter((node) => !node.matches(".hand *, .pointer *, .cue"))
    .map((node) => node.outerHTML).sort();
  return [shapes(document.querySelector("main")), shapes(easel.element)];
}}"""


class Monkey:
    def __init__(self, setter, rng):
        self.setter = setter
        self.rng = rng

    def place(self):
        """Anywhere on the board, or a little outside it."""
        puzzle = self.setter.puzzle
        return tuple(self.rng.uniform(-0.6, size - 0.4) for size in (puzzle.height, puzzle.width))

    def tap(self):
        self.setter.drag(self.place(), button=self.rng.choice(["left", "left", "right"]))

    def drag(self):
        self.setter.drag(*(self.place() for _ in range(self.rng.randint(2, 4))))

    def keys(self):
        """Several at once, so that verdicts arrive for puzzles that are gone."""
        self.setter.keys(*self.rng.choices(KEYS, k=self.rng.randint(1, 4)))

    def interrupt(self):
        self.setter.drag(self.place(), self.place(), release=False)
        self.keys()
        self.setter.page.mouse.up()

    def press(self):
        keys = self.setter.page.locator(KEYS_ON_SCREEN)
        keys.nth(self.rng.randrange(keys.count())).click()

    def suggest(self):
        if self.setter.button("Suggest a change").is_visible():
            self.setter.keys("s")
            self.setter.status()
            self.setter.keys(
                "a" if self.setter.button("Make the change").is_visible() else "Escape"
            )

    def begin_again(self):
        """Chance alone soon leaves every board without an answer."""
        self.setter.button("Clues").click()
        self.setter.keys(*"z" * self.setter.stored()["position"])

    def reload(self):
        self.setter.reload()

    def act(self):
        weights = {self.tap: 15, self.drag: 15, self.keys: 30, self.interrupt: 5, self.press: 15}
        weights |= {self.suggest: 7, self.begin_again: 10, self.reload: 3}
        [action] = self.rng.choices(list(weights), list(weights.values()))
        action()
        return action.__name__


@pytest.mark.parametrize("text", [SASHIGANE, SANTOITCHI], ids=["sashigane", "santoitchi"])
def test_the_screen_matches_the_draft_and_the_verdict_matches_python(new_context, text):
    page = new_context(reduced_motion="reduce").new_page()
    setter = Setter(page).open(text)
    setter.keys("m")
    monkey = Monkey(setter, random.Random(SEED))
    seen = set()
    for step in range(STEPS):
        where = f"step {step}: {monkey.act()}"
        expect(page.locator("main .board[style*=width]")).to_be_attached()
        status, puzzle = setter.status(), setter.current()
        clued = any(clue is not None for clue in puzzle.clues)
        assert status == (kugiri.solve(puzzle).status if clued else "blank"), where
        shown, fresh = page.evaluate(IS_FRESH)
        assert shown == fresh, where
        seen.add(status)
    assert {"unique", "none"} <= seen
