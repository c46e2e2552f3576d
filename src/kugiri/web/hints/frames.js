// A frame is one picture with its words. Most steps take one; a what-if takes one for each link.

/** @import { Cell, Mark } from "../types.js" */
/** @import { Grid } from "../puzzle/grid.js" */
/** @import { Step, Way } from "./steps.js" */
import { markKey } from "../puzzle/marks.js";
import { BOARD_TEXT } from "../text/board.js";
import { HINT_TEXT, MARK_TEXT } from "../text/hints.js";
import { freshMarks } from "./choose.js";

/**
 * @typedef {object} Frame
 * @property {string} title
 * @property {string} text
 * @property {string} [level]
 * @property {Cell[]} [cells] where to look
 * @property {Mark[]} [marks] what follows, and is not drawn yet
 * @property {Mark[]} [evidence] the drawn marks that it rests on
 * @property {Mark[]} [given] the marks that it rests on and the board lacks
 * @property {Mark[]} [supposed] what a what-if has come to so far
 * @property {Way[]} [ways]
 * @property {boolean} [broken] whether a rule breaks at `cells`
 * @property {Mark[]} [wrong] mistakes
 */

/** A screen reader hears so many items of a list; the board's cells tell the rest. */
const SPOKEN_ITEMS = 8;

/**
 * Where to look. A step may deal with every arrow at once; those that are done are left out.
 * @param {Grid} grid
 * @param {Step} step
 * @param {Mark[]} marks those of its marks that are still to draw
 */
export function cellsToSee(grid, step, marks) {
  if (marks.length === step.marks.length || step.ways.length > 0) return step.cells;
  const marked = marks.flatMap((mark) => mark.cells);
  const groups = grid.groups(step.cells);
  const gaps = groups.map((group) =>
    Math.min(...group.map((cell) => Math.min(...marked.map((to) => grid.distance(cell, to))))),
  );
  return groups.filter((_, index) => gaps[index] === Math.min(...gaps)).flat();
}

/**
 * @param {Step} step
 * @param {ReadonlySet<string>} known
 * @param {Mark[]} [supposed]
 */
function grounds({ premises }, known, supposed = []) {
  const unreal = new Set(supposed.map(markKey));
  const real = premises.filter((mark) => !unreal.has(markKey(mark)));
  return {
    evidence: real.filter((mark) => known.has(markKey(mark))),
    given: real.filter((mark) => !known.has(markKey(mark))),
    supposed,
  };
}

/**
 * A step as it reads on a board that holds these marks. The last frame has the conclusion.
 * @param {Grid} grid
 * @param {Step} step
 * @param {ReadonlySet<string>} known
 * @returns {Frame[]}
 */
export function framesOf(grid, step, known) {
  const { title, level, text, ways, chain } = step;
  const links = chain.map((link, index) => {
    const supposed = chain.slice(0, Math.max(index, 1)).flatMap((earlier) => earlier.marks);
    return {
      ...link,
      ...grounds(link, known, supposed),
      title: index === 0 ? title : HINT_TEXT.link(title, link.title),
      level,
      marks: index === 0 ? [] : link.marks,
      broken: index === chain.length - 1,
    };
  });
  const marks = freshMarks(step, known);
  const cells = cellsToSee(grid, step, marks);
  const rests = chain.length > 0 ? {} : grounds(step, known);
  return [...links, { title, level, text, cells, marks, ways, ...rests }];
}

/** @param {string[]} items */
function shortened(items) {
  const rest = items.length - SPOKEN_ITEMS;
  return rest > 1 ? [...items.slice(0, SPOKEN_ITEMS), HINT_TEXT.more(rest)] : items;
}

/**
 * @param {Grid} grid
 * @param {Cell[]} cells
 */
export function spokenCells(grid, cells) {
  return shortened(cells.map((cell) => BOARD_TEXT.place(grid, cell)));
}

/**
 * @param {Grid} grid
 * @param {Mark[]} marks
 */
export function spokenMarks(grid, marks) {
  return shortened(
    marks.map(({ kind, cells }) => MARK_TEXT.spoken(kind, spokenCells(grid, cells))),
  );
}

/**
 * What a frame's picture shows, for those who cannot see it.
 * @param {Grid} grid
 * @param {Frame} frame
 */
export function describe(grid, { cells = [], marks = [], given = [], wrong = [] }) {
  return [
    cells.length > 0 && HINT_TEXT.outlined(spokenCells(grid, cells)),
    given.length > 0 && HINT_TEXT.assumed(spokenMarks(grid, given)),
    marks.length > 0 && HINT_TEXT.concluded(spokenMarks(grid, marks)),
    wrong.length > 0 && HINT_TEXT.wrong(spokenMarks(grid, wrong)),
  ]
    .filter(Boolean)
    .join(" ");
}
