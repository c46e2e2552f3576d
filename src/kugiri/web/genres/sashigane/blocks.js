// The geometry of L-shaped blocks.

/** @import { Cell, Direction, Drawing } from "../../types.js" */
/** @import { Grid } from "../../puzzle/grid.js" */
import { slot } from "../../puzzle/drawing.js";

/** @type {Record<string, Direction>} */
export const ARROWS = { "^": "up", v: "down", "<": "left", ">": "right" };

/**
 * The cells of a set that have a neighbour in it both sideways and above or below.
 * @param {Grid} grid
 * @param {Cell[]} cells
 */
export function corners(grid, cells) {
  const members = new Set(cells);
  return cells.filter((cell) => {
    const joined = grid.neighbours(cell).filter((other) => members.has(other));
    const sideways = joined.filter((other) => grid.row(other) === grid.row(cell)).length;
    return sideways > 0 && sideways < joined.length;
  });
}

/**
 * The bend, if the cells form an L.
 * @param {Grid} grid
 * @param {Cell[]} cells
 * @returns {Cell | null}
 */
export function bendOf(grid, cells) {
  const [bend, another] = corners(grid, cells);
  if (bend === undefined || another !== undefined) return null;
  const arms = grid.neighbours(bend).filter((other) => cells.includes(other));
  return arms.length === 2 && grid.groups(cells).length === 1 ? bend : null;
}

/**
 * The areas that the drawn borders enclose.
 * @param {Grid} grid
 * @param {Drawing} drawing
 */
export function areasOf(grid, drawing) {
  return grid.groups(grid.cells, (a, b) => drawing.get(slot(a, b)) !== "border");
}

/**
 * The cells in a straight line from a cell, up to the first border.
 * @param {Grid} grid
 * @param {Drawing} drawing
 * @param {Cell} start
 * @param {Direction} direction
 */
export function ray(grid, drawing, start, direction) {
  const cells = [];
  let [cell, next] = [start, grid.step(start, direction)];
  while (next !== null && drawing.get(slot(cell, next)) !== "border") {
    cells.push(next);
    [cell, next] = [next, grid.step(next, direction)];
  }
  return cells;
}
