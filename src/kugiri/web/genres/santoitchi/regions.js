// Who owns which cell, and the shapes that a region can still take.

/** @import { Cell, Drawing, Puzzle } from "../../types.js" */
/** @import { Grid } from "../../puzzle/grid.js" */
import { slot } from "../../puzzle/drawing.js";

export const REGION_SIZE = 3;

/**
 * The cell of the number whose region holds a cell.
 * @param {Puzzle} puzzle
 * @param {Drawing} drawing
 * @param {Cell} cell
 * @returns {Cell | null}
 */
export function ownerOf({ clues }, drawing, cell) {
  if (clues[cell] !== null) return cell;
  const ink = drawing.get(slot(cell));
  return typeof ink === "number" && clues[ink] !== null ? ink : null;
}

/**
 * Each number's cell with the cells of its region so far, both in reading order.
 * @param {Puzzle} puzzle
 * @param {Drawing} drawing
 */
export function claims(puzzle, drawing) {
  const numbers = puzzle.grid.cells.filter((cell) => puzzle.clues[cell] !== null);
  /** @type {Map<Cell, Cell[]>} */
  const regions = new Map(numbers.map((cell) => [cell, []]));
  for (const cell of puzzle.grid.cells) {
    const owner = ownerOf(puzzle, drawing, cell);
    if (owner !== null) regions.get(owner)?.push(cell);
  }
  return regions;
}

/**
 * The cells that share an edge with a region, each once.
 * @param {Grid} grid
 * @param {Cell[]} cells
 */
export function around(grid, cells) {
  const near = new Set(cells.flatMap((cell) => grid.neighbours(cell)));
  return [...near].filter((cell) => !cells.includes(cell));
}

/**
 * Every way to grow a region to three connected cells; a shape may be listed twice.
 * @param {Grid} grid
 * @param {Cell[]} cells
 * @param {(cell: Cell) => boolean} free
 * @returns {Cell[][]}
 */
export function completions(grid, cells, free) {
  if (cells.length >= REGION_SIZE) {
    const pairs = cells.flatMap((a) => cells.filter((b) => a < b && grid.distance(a, b) === 1));
    return cells.length === REGION_SIZE && pairs.length === 2 ? [cells] : [];
  }
  return around(grid, cells)
    .filter(free)
    .flatMap((cell) => completions(grid, [...cells, cell], free));
}
