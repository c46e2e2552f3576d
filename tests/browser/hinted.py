"""A player who asks for hints, and the engine's steps to compare them with."""

import json
from functools import cache

from playwright.sync_api import expect

from kugiri import atlas
from kugiri.atlas.steps import shelf_steps
from tests.browser.player import Player, key_of


@cache
def explanations():
    return {
        chart: explanation
        for shelf in atlas.shelves()
        for chart, explanation in json.loads(shelf_steps(shelf)).items()
    }


def shelf_steps_of(genre):
    """Each step on the shelves as (chart id, its index, the step)."""
    return [
        (chart, index, step)
        for chart, explanation in explanations().items()
        if chart.startswith(genre)
        for index, step in enumerate(explanation["steps"])
    ]


def move_of(marks, width):
    move = {}
    for mark in marks:
        cells = [row * width + column for row, column in mark["cells"]]
        if mark["kind"] == "owner":
            move[str(cells[0])] = cells[1]
        else:
            move.setdefault("-".join(map(str, sorted(cells))), mark["kind"])
    return move


class Hinted(Player):
    def __init__(self, page, **options):
        super().__init__(page, **options)
        self.panel = page.get_by_role("region", name="Hint")
        self.words = self.panel.locator(".hint-text")
        self.heard = page.locator("#announcements")
        self.standing = page.locator("#standing")

    def shapes(self, selector):
        return self.page.locator(f".stage .overlay > {selector}:not(.rim)")

    def agree(self, confirm="Show the hint"):
        warning = self.page.get_by_role("dialog", name="Continue as Aided?")
        warning.get_by_role("button", name=confirm, exact=True).click()
        expect(self.standing).to_have_text("Aided")

    def choose(self, item):
        self.page.locator(".top-actions button").first.click()
        self.page.get_by_role("dialog").get_by_role("button", name=item).click()

    def open_at(self, chart, index, without=None):
        """Open a chart with the steps before one drawn, and with that one as the only step left."""
        puzzle, explanation = atlas.chart(chart).puzzle, explanations()[chart]
        steps = explanation["steps"]
        drawn = [[m for m in step["marks"] if m["kind"] != without] for step in steps[:index]]
        moves = [move_of(marks, puzzle.width) for marks in drawn if marks]
        save = {
            "version": 1,
            "moves": moves,
            "position": len(moves),
            "bookmark": None,
            "written": 1,
        }
        self.page.add_init_script(
            f"localStorage['kugiri:save:{key_of(puzzle)}'] ??= {json.dumps(json.dumps(save))}"
        )
        # Given a premise that never holds, later steps still need this one but are not offered.
        never = {"kind": "link", "cells": [[0, 0], [0, 0]]}
        later = [{**step, "premises": [*step["premises"], never]} for step in steps[index + 1 :]]
        served = {chart: {**explanation, "steps": [*steps[: index + 1], *later]}}
        self.page.route("**/data/steps/*", lambda route: route.fulfill(json=served))
        return self.open(chart)
