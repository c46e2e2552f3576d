// A shelf in the atlas: a line that sums it up, and opens to its cards.

/** @import { Chart, Shelf } from "../types.js" */
import { el } from "../lib/dom.js";
import { storageEvents } from "../lib/storage.js";
import { numberOf } from "../puzzle/charts.js";
import { progressOf } from "../records/results.js";
import { sizeText } from "../text/app.js";
import { ATLAS_TEXT } from "../text/atlas.js";
import { ICONS, icon } from "../ui/icons.js";
import { chartCard } from "./card.js";

/** The shelves that stand open, so that coming back to the atlas finds it as it was left. */
export const openShelves = new Set();

/** @param {Chart} chart */
function card(chart) {
  return chartCard(chart, { name: String(numberOf(chart.id ?? "")), href: `#/play/${chart.id}` });
}

/** @param {Shelf} shelf */
function summedUp(shelf) {
  const progress = shelf.charts.map(progressOf);
  const finished = progress.filter((state) => state === "finished").length;
  return [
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
  ];
}

/**
 * @param {Shelf} shelf
 * @param {AbortSignal} signal until it aborts, the row follows what is played in other tabs
 */
export function shelfRow(shelf, signal) {
  const { id, charts } = shelf;
  const summary = el("summary", {}, ...summedUp(shelf));
  const cards = el("ul", { class: "cards" });
  const row = el(
    "details",
    { class: "shelf", "data-shelf": id, open: openShelves.has(id) },
    summary,
    cards,
  );
  // Cards are drawn when their shelf opens: the whole atlas would be hundreds of boards.
  const fill = () => {
    if (row.open) openShelves.add(id);
    else openShelves.delete(id);
    if (row.open && cards.childElementCount === 0) cards.append(...charts.map(card));
  };
  const follow = (/** @type {string} */ name) => {
    const index = charts.findIndex(({ key }) => name.endsWith(`:${key}`));
    if (index < 0) return;
    summary.replaceChildren(...summedUp(shelf));
    const old = cards.children[index];
    const hadFocus = old?.contains(document.activeElement);
    old?.replaceWith(card(charts[index]));
    if (hadFocus) cards.children[index].querySelector("a")?.focus({ preventScroll: true });
  };
  row.addEventListener("toggle", fill);
  storageEvents.on("change", follow, signal);
  fill();
  return row;
}
