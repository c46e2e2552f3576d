"""A setter in the editor, who acts through real input and reads what is on show."""

import json

from playwright.sync_api import expect

from kugiri.formats import link
from tests.browser.player import Player, code_of


class Setter(Player):
    def __init__(self, page, *, touch=False):
        super().__init__(page, touch=touch)
        self.verdict = page.get_by_role("region", name="Verdict")

    def open(self, text=None):
        """Open the editor on a puzzle in the text format, or as the atlas does."""
        old = self.page.query_selector("main.editor")
        self.page.goto(f"#/edit/{code_of(text)}" if text else "#/edit")
        if old:
            old.wait_for_element_state("hidden")
        return self.ready()

    def ready(self):
        super().ready()
        self.current()
        return self

    def stored(self):
        """The draft as it is stored, or None before its first change."""
        return json.loads(
            self.page.evaluate("localStorage[`kugiri:draft:${history.state.draft}`] ?? 'null'")
        )

    def current(self):
        """The puzzle on the desk, which later strokes are aimed by."""
        stored = self.stored()
        code = stored["codes"][stored["position"]] if stored else self.page.url.split("/")[-1]
        self.puzzle = link.decode(code)
        return self.puzzle

    def rows(self):
        return [" ".join(row.split()) for row in str(self.current()).splitlines()[1:]]

    def status(self):
        """The verdict, once it has come with all that follows it."""
        expect(self.verdict).to_have_attribute("aria-busy", "false")
        return self.verdict.get_attribute("data-status")

    def flagged(self, words):
        """The cells that a screen reader describes with these words."""
        script = "(nodes) => nodes.map((node) => node.getAttribute('aria-description'))"
        said = self.page.get_by_role("gridcell").evaluate_all(script)
        return [divmod(cell, self.puzzle.width) for cell, each in enumerate(said) if each == words]

    def labels(self):
        script = "(nodes) => nodes.map((node) => node.getAttribute('aria-label'))"
        return self.page.get_by_role("gridcell").evaluate_all(script)
