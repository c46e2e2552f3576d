/** @import { Drawing, Puzzle } from "../types.js" */
import { GENRES } from "../genres/index.js";
import { Board } from "./board.js";

/**
 * A drawing as an image, with its regions and broken rules shown as in play.
 * @param {Puzzle} puzzle
 * @param {Drawing} drawing
 * @param {string} label empty for decoration
 */
export function still(puzzle, drawing, label) {
  const { regions, violations } = GENRES[puzzle.genre].review(puzzle, drawing);
  const errors = violations.flatMap((violation) => violation.cells);
  return new Board(puzzle, { label }).draw({ drawing, regions, errors });
}
