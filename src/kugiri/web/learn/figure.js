// The small right and wrong pictures, drawn by the same board and rule check as a chart.

/** @import { Answer, Clue, Genre, Puzzle } from "../types.js" */
/** @import { Figure } from "./content.js" */
import { fromCentre, outline } from "../board/paths.js";
import { still } from "../board/still.js";
import { el } from "../lib/dom.js";
import { Grid } from "../puzzle/grid.js";
import { drawingOf } from "../puzzle/marks.js";
import { LEARN_TEXT } from "../text/learn.js";
import { ICONS, icon } from "../ui/icons.js";

const TICK = "m-19 2 13 13 25-28";

/** @param {string} rows */
const cellsIn = (rows) => [...rows.replaceAll("/", "")];

/**
 * @param {Genre} genre
 * @param {string} rows separated by `/`
 * @returns {Puzzle}
 */
export function puzzleOf(genre, rows) {
  const lines = rows.split("/");
  const clues = cellsIn(rows).map((sign) => {
    if (sign === ".") return null;
    return /\d/.test(sign) ? Number(sign) : /** @type {Clue} */ (sign);
  });
  return { genre: genre.name, grid: new Grid(lines[0].length, lines.length), clues, meta: {} };
}

/**
 * @param {Genre} genre
 * @param {Figure} figure
 */
function boardOf(genre, figure) {
  const puzzle = puzzleOf(genre, figure.clues);
  const { grid } = puzzle;
  const signs = cellsIn(figure.answer);
  /** @type {Answer} */
  const answer = signs.map((sign) => (/\w/.test(sign) ? Number.parseInt(sign, 36) - 10 : null));
  const outlined = grid.cells.filter((cell) => /[A-Z]/.test(signs[cell]));
  const ticked = grid.cells.filter((cell) => signs[cell] === "*");
  // The caption says all that the picture shows, so to a screen reader it is decoration.
  return still(puzzle, drawingOf(puzzle, answer), "").overlay("notes", [
    ...(outlined.length > 0 ? [{ look: "selection", d: outline(grid, outlined, 7, 16) }] : []),
    ...ticked.map((cell) => ({ look: "counted", d: fromCentre(grid, cell, TICK) })),
  ]).element;
}

/**
 * @param {Genre} genre
 * @param {Figure[]} figures
 */
export function figureRow(genre, figures) {
  const items = figures.map((figure) => {
    const wrong = figure.breaks !== undefined;
    const verdict = el(
      "b",
      {},
      icon(wrong ? ICONS.close : ICONS.tick),
      wrong ? LEARN_TEXT.wrong : LEARN_TEXT.right,
    );
    const caption = el("figcaption", {}, verdict, " ", figure.caption);
    return el("figure", { class: wrong ? "wrong" : "right" }, boardOf(genre, figure), caption);
  });
  return el("div", { class: "figures" }, ...items);
}
