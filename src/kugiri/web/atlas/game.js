// One game's part of the atlas: its emblem, its links and its shelves.

/** @import { Genre, Shelf } from "../types.js" */
import { still } from "../board/still.js";
import { el, uniqueId } from "../lib/dom.js";
import { storageEvents } from "../lib/storage.js";
import { numberOf } from "../puzzle/charts.js";
import { decode } from "../puzzle/link.js";
import { drawingOf } from "../puzzle/marks.js";
import { progressOf } from "../records/results.js";
import { loadSave } from "../state/saves.js";
import { ATLAS_TEXT } from "../text/atlas.js";
import { linkButton } from "../ui/button.js";
import { openShelves, shelfRow } from "./shelf.js";

/** The genres whose shelves have been shown before. */
const visited = new Set();

/**
 * The started chart that was played last, or else the first new one.
 * @param {Shelf[]} shelves
 */
function chartInHand(shelves) {
  const charts = shelves.flatMap((shelf) => shelf.charts);
  const started = charts.filter((chart) => progressOf(chart) === "started");
  const times = started.map(({ key }) => loadSave(key)?.written ?? 0);
  return (
    started[times.indexOf(Math.max(...times))] ??
    charts.find((chart) => progressOf(chart) === "new")
  );
}

/** @param {Shelf[]} shelves */
export function playButton(shelves) {
  const chart = chartInHand(shelves);
  if (!chart) return null;
  const words = progressOf(chart) === "started" ? ATLAS_TEXT.resume : ATLAS_TEXT.play;
  return linkButton({
    label: words(numberOf(chart.id ?? "")),
    href: `#/play/${chart.id}`,
    look: "primary",
  });
}

/**
 * Where the games stand side by side there is room to begin with a shelf of each open.
 * @param {Genre} genre
 * @param {Shelf[]} shelves
 */
function openFirstShelf(genre, shelves) {
  if (!visited.has(genre) && matchMedia("(min-width: 56rem)").matches)
    openShelves.add(chartInHand(shelves)?.shelf);
  visited.add(genre);
}

/**
 * @param {Genre} genre
 * @param {Shelf[]} shelves
 * @param {AbortSignal} signal ends its following of other tabs
 */
export function gameSection(genre, shelves, signal) {
  openFirstShelf(genre, shelves);
  const id = uniqueId();
  const puzzle = decode(genre.emblem.code);
  const emblem = still(puzzle, drawingOf(puzzle, genre.emblem.answer), "").element;
  const buttons = el("div", { class: "game-buttons row" }, playButton(shelves));
  const follow = () => buttons.querySelector(".primary")?.replaceWith(playButton(shelves) ?? "");
  storageEvents.on("change", follow, signal);
  const links = el("div", { class: "game-links" });
  const groups = [true, false].flatMap((classic) => {
    const rows = shelves
      .filter((shelf) => shelf.classic === classic)
      .map((shelf) => shelfRow(shelf, signal));
    return rows.length > 0
      ? [el("h3", { class: "caption" }, classic ? ATLAS_TEXT.classic : ATLAS_TEXT.further), ...rows]
      : [];
  });
  const words = el("div", {}, el("h2", { id }, genre.title), el("p", {}, genre.tagline));
  const element = el(
    "section",
    { class: "game sheet", "aria-labelledby": id },
    el("div", { class: "game-head" }, emblem, words),
    buttons,
    links,
    ...groups,
  );
  return { element, buttons, links };
}
