// One game's part of the atlas: its emblem, its links and its shelves.

/** @import { Genre, Shelf } from "../types.js" */
import { still } from "../board/still.js";
import { el, uniqueId } from "../lib/dom.js";
import { numberOf } from "../puzzle/charts.js";
import { decode } from "../puzzle/link.js";
import { drawingOf } from "../puzzle/marks.js";
import { progressOf } from "../records/results.js";
import { loadSave } from "../state/saves.js";
import { sizeText } from "../text/app.js";
import { ATLAS_TEXT } from "../text/atlas.js";
import { linkButton } from "../ui/button.js";
import { ICONS, icon } from "../ui/icons.js";
import { chartCard } from "./card.js";

/** The shelves that stand open, so that coming back to the atlas finds it as it was left. */
export const openShelves = new Set();
/** The genres whose shelves have been shown before. */
const visited = new Set();

/** @param {Shelf} shelf */
function cards({ charts }) {
  const items = charts.map((chart) =>
    chartCard(chart, { name: String(numberOf(chart.id ?? "")), href: `#/play/${chart.id}` }),
  );
  return el("ul", { class: "cards" }, ...items);
}

/** @param {Shelf} shelf */
function shelfRow(shelf) {
  const progress = shelf.charts.map(progressOf);
  const finished = progress.filter((state) => state === "finished").length;
  const summary = el(
    "summary",
    {},
    el("span", { class: "shelf-size" }, sizeText(shelf)),
    el(
      "span",
      { class: "spines", "aria-hidden": "true" },
      ...progress.map((state) => el("i", { class: state })),
    ),
    el(
      "span",
      { class: "shelf-count" },
      ATLAS_TEXT.count(finished, progress.length),
      el("span", { class: "unseen" }, ` ${ATLAS_TEXT.progress.finished}`),
    ),
    icon(ICONS.forward),
  );
  const row = el(
    "details",
    { class: "shelf", "data-shelf": shelf.id, open: openShelves.has(shelf.id) },
    summary,
  );
  // Cards are drawn when their shelf opens: the whole atlas would be hundreds of boards.
  const fill = () => {
    if (row.open) openShelves.add(shelf.id);
    else openShelves.delete(shelf.id);
    if (row.open && row.childElementCount === 1) row.append(cards(shelf));
  };
  row.addEventListener("toggle", fill);
  fill();
  return row;
}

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
 */
export function gameSection(genre, shelves) {
  openFirstShelf(genre, shelves);
  const id = uniqueId();
  const puzzle = decode(genre.emblem.code);
  const emblem = still(puzzle, drawingOf(puzzle, genre.emblem.answer), "").element;
  const buttons = el("div", { class: "game-buttons row" }, playButton(shelves));
  const links = el("div", { class: "game-links" });
  const groups = [true, false].flatMap((classic) => {
    const rows = shelves.filter((shelf) => shelf.classic === classic).map(shelfRow);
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
