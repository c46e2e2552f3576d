// The page of techniques. Its words and examples are the engine's.

/** @import { Mark, Show } from "../types.js" */
import { still } from "../board/still.js";
import { el } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { after, BLANK } from "../puzzle/drawing.js";
import { decode } from "../puzzle/link.js";
import { knownMarks, moveFor, readMark } from "../puzzle/marks.js";
import { LEVEL_TEXT } from "../text/app.js";
import { TECHNIQUES_TEXT } from "../text/hints.js";
import { showPage } from "../ui/screen.js";
import { gameTabs, genreNamed } from "../ui/tabs.js";
import { Card, Pager } from "./card.js";
import { framesOf } from "./frames.js";
import { dataFile, readStep } from "./steps.js";

/**
 * @typedef {object} Technique
 * @property {string} title
 * @property {string} level
 * @property {string} summary
 * @property {string} code the puzzle of its example
 * @property {{kind: Mark["kind"], cells: number[][]}[]} drawn the marks already on that board
 * @property {unknown} step
 */

/** @param {Technique} technique */
function article({ title, summary, code, drawn, step }) {
  const puzzle = decode(code);
  const { grid } = puzzle;
  const marks = drawn.map((mark) => readMark(grid, mark));
  const drawing = after(BLANK, [moveFor(puzzle, BLANK, marks)]);
  const frames = framesOf(grid, readStep(grid, step), knownMarks(puzzle, drawing));
  const board = still(puzzle, drawing, TECHNIQUES_TEXT.example(title));
  const card = new Card(board, { live: frames.length > 1 });
  let page = 0;
  const turn = (/** @type {number} */ by) => {
    page += by;
    card.show({ ...frames[page], title: TECHNIQUES_TEXT.here, level: undefined }, drawing);
    pager.show(page, frames.length);
  };
  const pager = new Pager(turn);
  turn(0);
  return el(
    "article",
    { class: "sheet technique" },
    el("header", {}, el("h3", {}, title), el("p", {}, summary)),
    board.element,
    el("div", { class: "example" }, pager.element, card.element),
  );
}

/** @type {Show} */
export async function show(root, [name]) {
  const genre = genreNamed(name);
  const [text] = await Promise.all([dataFile("techniques"), ...["tabs", "hints"].map(loadStyles)]);
  if (!root.isConnected) return;
  /** @type {Technique[]} */
  const techniques = JSON.parse(text)[genre.name];
  const levels = Object.entries(LEVEL_TEXT).flatMap(([level, label]) => [
    el("h2", {}, label),
    el("p", { class: "soft" }, TECHNIQUES_TEXT.levels[level]),
    ...techniques.filter((technique) => technique.level === level).map(article),
  ]);
  showPage(
    root,
    TECHNIQUES_TEXT.title(genre.title),
    gameTabs("techniques", genre),
    el("p", {}, TECHNIQUES_TEXT.intro),
    ...levels,
  );
}
