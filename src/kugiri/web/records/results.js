// What the atlas shows of a chart's times.

/** @import { Chart } from "../types.js" */
import { el } from "../lib/dom.js";
import { hasSave } from "../state/saves.js";
import { CARD_TEXT, STANDING_TEXT, timeText } from "../text/records.js";
import { loadKept, loadResult } from "./store.js";

/** @typedef {Record<string, {name: string | null, time_ms: number}>} Records by chart id */

/** @type {Records} As last heard from the server. */
let records = {};
/** @type {WeakMap<Element, Chart>} */
const notes = new WeakMap();

/**
 * @param {Chart} chart
 * @returns {"new" | "started" | "finished"}
 */
export function progressOf({ key }) {
  if (loadResult(key)) return "finished";
  const attempt = loadKept(key);
  // Printing a shelf makes its attempts Aided without opening any of them.
  const opened = attempt && (attempt.ms > 0 || attempt.standing !== "aided");
  return opened || hasSave(key) ? "started" : "new";
}

/**
 * For a chart's card: the player's first time and standing, and the chart's record.
 * @param {Chart} chart
 */
export function cardNote(chart) {
  const note = el("div", { class: "card-note" }, ...lines(chart));
  notes.set(note, chart);
  return note;
}

/**
 * Brings the cards on screen up to date.
 * @param {Records} [heard]
 */
export function redrawNotes(heard = records) {
  records = heard;
  for (const note of document.querySelectorAll(".card-note")) {
    const chart = notes.get(note);
    if (chart) note.replaceChildren(...lines(chart));
  }
}

/** @param {Chart} chart */
function lines({ id, key }) {
  const first = loadResult(key);
  const record = records[id ?? ""];
  return [
    first && el("div", { class: "card-time" }, timeText(first.ms)),
    first && el("div", {}, STANDING_TEXT[first.standing]),
    record &&
      el("div", { class: "card-record", title: record.name }, CARD_TEXT.record(record.time_ms)),
  ].flatMap((line) => line ?? []);
}
