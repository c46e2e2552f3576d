// A chart's ten fastest times, and the player's place among all.

import { el } from "../lib/dom.js";
import { FASTEST_TEXT, NAME_TEXT } from "../text/progress.js";
import { timeText } from "../text/records.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { ApiError, api, hasServer } from "./api.js";
import { nameForm } from "./name.js";
import { loadPlayer } from "./player.js";

const PATIENCE_MS = 10_000;

/** @typedef {{place: number, name: string | null, time_ms: number, mine: boolean}} Entry */

/**
 * @param {string} chart
 * @param {boolean} ranked
 * @returns {Promise<{fastest: Entry[], place?: number, finishers?: number}>}
 */
async function fetchTimes(chart, ranked) {
  for (const token of ranked ? loadPlayer().tokens : []) {
    try {
      return await api(`attempts/${chart}`, { token, timeoutMs: PATIENCE_MS });
    } catch (error) {
      if (!(error instanceof ApiError) || error.passing) throw error;
    }
  }
  return { fastest: await api(`records/${chart}`, { timeoutMs: PATIENCE_MS }) };
}

/** @param {Entry} entry */
function entryRow({ place, name, time_ms, mine }) {
  const named = name && mine ? FASTEST_TEXT.yours(name) : name;
  return el(
    "tr",
    { class: mine && "mine" },
    el("td", {}, String(place)),
    el("td", {}, el("bdi", {}, named ?? (mine ? FASTEST_TEXT.you : FASTEST_TEXT.anonymous))),
    el("td", {}, timeText(time_ms, true)),
  );
}

/** @param {Entry[]} entries */
function table(entries) {
  if (entries.length === 0) return el("p", { class: "soft" }, FASTEST_TEXT.none);
  const heads = FASTEST_TEXT.columns.map((name) =>
    el("th", { scope: "col" }, el("span", { class: "unseen" }, name)),
  );
  return el(
    "table",
    { class: "fastest" },
    el("caption", { class: "caption" }, FASTEST_TEXT.caption),
    el("thead", {}, el("tr", {}, ...heads)),
    el("tbody", {}, ...entries.map(entryRow)),
  );
}

/** @param {() => void} onNamed */
function addNameButton(onNamed) {
  const onPress = () => {
    const form = nameForm(() => {
      dialog.close();
      onNamed();
    });
    const dialog = openDialog({ title: NAME_TEXT.title, body: [form] });
    form.querySelector("input")?.focus();
  };
  return button({ label: FASTEST_TEXT.addName, look: "quiet", onPress });
}

/**
 * An element that fills itself when the server answers. Without a server it stays empty.
 * @param {string} chart its id
 * @param {boolean} ranked whether the player has a time in its records
 */
export function fastestTimes(chart, ranked) {
  const element = el("div");
  const fill = async () => {
    if (!(await hasServer())) return;
    try {
      const { fastest, place, finishers } = await fetchTimes(chart, ranked);
      element.replaceChildren(table(fastest));
      if (!place || !finishers) return;
      const words = el("p", {}, FASTEST_TEXT.place(place, finishers));
      element.prepend(
        el("div", { class: "place" }, words, !loadPlayer().name && addNameButton(fill)),
      );
    } catch {
      element.replaceChildren(el("p", { class: "soft" }, FASTEST_TEXT.away));
    }
  };
  fill();
  return element;
}
