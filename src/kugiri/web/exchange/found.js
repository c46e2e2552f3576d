// The list of what the Open box has read, and the ways on from each puzzle.

/** @import { Found, Reading } from "./reader.js" */
import { still } from "../board/still.js";
import { Draft } from "../editor/draft.js";
import { GENRES } from "../genres/index.js";
import { el, uniqueId } from "../lib/dom.js";
import { after, BLANK, difference } from "../puzzle/drawing.js";
import { decode } from "../puzzle/link.js";
import { moveFor } from "../puzzle/marks.js";
import { aid } from "../records/aid.js";
import { progressOf } from "../records/results.js";
import { History } from "../state/history.js";
import { loadSave, storeSave } from "../state/saves.js";
import { sizeText } from "../text/app.js";
import { DOOR_TEXT } from "../text/doors.js";
import { OPEN_TEXT } from "../text/exchange.js";
import { PLAY_TEXT } from "../text/play.js";
import { button } from "../ui/button.js";
import { share } from "./doors.js";
import { refusal, warning } from "./remarks.js";

/** @param {Found} found */
function drawingOf({ chart, marks }) {
  // A border outranks a link on the same edge, and the first mark in a slot stays.
  const ordered = [...marks].sort((a, b) => a.kind.localeCompare(b.kind));
  return after(BLANK, [moveFor(chart.puzzle, BLANK, ordered)]);
}

/**
 * A solver's marks become one move, so Undo leads back to whatever was drawn here before.
 * @param {Found} found
 */
export function play(found) {
  const { chart, marks, code } = found;
  const history = new History(loadSave(chart.key));
  if (marks.length > 0 && history.push(difference(history.drawing, drawingOf(found)))) {
    const { moves, position } = history;
    storeSave(chart.key, { version: 1, moves, position, bookmark: null, written: Date.now() });
  }
  location.hash = `#/open/${code}`;
}

/** @param {Found} found */
async function edit(found) {
  const { chart, marks, code } = found;
  if (chart.shelf && !(await aid(chart, "editor"))) return;
  if (marks.length > 0) Draft.begin(decode(code)).draw(drawingOf(found));
  location.hash = `#/edit/${code}`;
}

/**
 * The clues of a shelf chart stay unseen until its clock has started.
 * @param {Found} found
 */
function thumbnail(found) {
  const { puzzle, shelf } = found.chart;
  const secret = shelf !== null && progressOf(found.chart) === "new";
  const shown = secret ? { ...puzzle, clues: puzzle.clues.map(() => null) } : puzzle;
  return el("div", { class: "thumbnail" }, still(shown, drawingOf(found), "").element);
}

/** @param {Found} found */
function foundRow(found) {
  const { chart, line, warnings, marks } = found;
  const { genre, grid, meta } = chart.puzzle;
  const id = uniqueId();
  const facts = [
    meta.title && GENRES[genre].title,
    sizeText(grid),
    meta.author && PLAY_TEXT.by(meta.author),
    OPEN_TEXT.line(line),
    marks.length > 0 && OPEN_TEXT.marks(marks.length),
  ];
  const actions = [
    button({ label: OPEN_TEXT.play, look: "primary", onPress: () => play(found) }),
    button({ label: OPEN_TEXT.edit, onPress: () => edit(found) }),
    button({ label: DOOR_TEXT.share, onPress: () => share(chart, drawingOf(found)) }),
  ];
  for (const action of actions) action.setAttribute("aria-describedby", id);
  const words = el(
    "div",
    { class: "found-words" },
    el("h3", { id }, chart.title),
    el("p", { class: "soft" }, facts.filter(Boolean).join(" · ")),
  );
  const remarks = warnings.length > 0 && el("div", { class: "remarks" }, ...warnings.map(warning));
  return el("li", {}, thumbnail(found), words, el("div", { class: "row" }, ...actions), remarks);
}

/** @param {Reading} reading */
export function readingRow(reading) {
  return "error" in reading
    ? el("li", { class: "unread" }, refusal(reading.error))
    : foundRow(reading);
}
