import { Grid } from "../puzzle/grid.js";
import { Board } from "./board.js";

/**
 * An empty grid, which stands for a chart that is not to be seen yet.
 * @param {string} genre
 * @param {{width: number, height: number}} size
 */
export function blankBoard(genre, { width, height }) {
  const grid = new Grid(width, height);
  const clues = grid.cells.map(() => null);
  return new Board({ genre, grid, clues, meta: {} }, { label: "" }).element;
}
