// Between the engine's marks and answers, and the page's drawings and moves.

/** @import { Answer, Drawing, Mark, Move, Puzzle } from "../types.js" */
/** @import { Grid } from "./grid.js" */
import { GENRES } from "../genres/index.js";
import { after, BLANK, cellsOf, slot } from "./drawing.js";

/**
 * Cells as JSON gives them, `[row, column]` each.
 * @param {Grid} grid
 * @param {number[][]} pairs
 */
export function readCells(grid, pairs) {
  return pairs.map(([row, column]) => row * grid.width + column);
}

/**
 * @param {Grid} grid
 * @param {{kind: Mark["kind"], cells: number[][]}} mark as JSON gives it
 * @returns {Mark}
 */
export function readMark(grid, { kind, cells }) {
  return { kind, cells: readCells(grid, cells) };
}

/**
 * An answer as JSON holds it: a list of rows. `rows.flat()` is the way back.
 * @param {Grid} grid
 * @param {Answer} answer
 */
export function answerRows({ width, height }, answer) {
  return Array.from({ length: height }, (_, row) => answer.slice(row * width, (row + 1) * width));
}

/**
 * A name that equal marks share.
 * @param {Mark} mark
 */
export function markKey({ kind, cells }) {
  return `${kind} ${kind === "owner" ? cells.join(" ") : slot(...cells)}`;
}

/**
 * @param {Drawing} drawing
 * @returns {Mark[]}
 */
export function drawnMarks(drawing) {
  return [...drawing].map(([name, ink]) =>
    typeof ink === "number"
      ? { kind: "owner", cells: [Number(name), ink] }
      : { kind: ink, cells: cellsOf(name) },
  );
}

/**
 * The keys of every mark that is drawn or implied.
 * @param {Puzzle} puzzle
 * @param {Drawing} drawing
 */
export function knownMarks(puzzle, drawing) {
  const implied = GENRES[puzzle.genre].implied(puzzle, drawing);
  return new Set([...drawnMarks(drawing), ...implied].map(markKey));
}

/**
 * The move that draws those of the marks that are not yet drawn or implied.
 * @param {Puzzle} puzzle
 * @param {Drawing} drawing
 * @param {Mark[]} marks
 * @returns {Move}
 */
export function moveFor(puzzle, drawing, marks) {
  const known = knownMarks(puzzle, drawing);
  /** @type {Move} */
  const move = {};
  for (const { kind, cells } of marks.filter((mark) => !known.has(markKey(mark)))) {
    if (kind === "owner") move[slot(cells[0])] = cells[1];
    // An owner says more than a dot in the same cell, so it is not overwritten.
    else move[slot(...cells)] ??= kind;
  }
  return move;
}

/**
 * The drawing that finishes the puzzle with this answer.
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
export function drawingOf(puzzle, answer) {
  const marks = GENRES[puzzle.genre].marksOf(puzzle, answer);
  return after(BLANK, [moveFor(puzzle, BLANK, marks)]);
}

/**
 * Whether a mark is true of an answer.
 * @param {Mark} mark
 * @param {Answer} answer
 */
export function agrees({ kind, cells: [a, b] }, answer) {
  if (kind === "shaded" || kind === "white") return (answer[a] === null) === (kind === "shaded");
  const together = answer[a] !== null && answer[a] === answer[b];
  return together !== (kind === "border");
}
