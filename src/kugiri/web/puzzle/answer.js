/** @import { Answer, Cell } from "../types.js" */
/** @import { Grid } from "./grid.js" */

/**
 * The cells of each region of an answer.
 * @param {Answer} answer
 */
export function regionsOf(answer) {
  /** @type {Map<number, Cell[]>} */
  const regions = new Map();
  answer.forEach((region, cell) => {
    if (region === null) return;
    if (!regions.get(region)?.push(cell)) regions.set(region, [cell]);
  });
  return [...regions.values()];
}

/**
 * Numbers the regions in reading order. Cells in none of them count as shaded.
 * @param {Grid} grid
 * @param {Cell[][]} regions
 */
export function answerOf(grid, regions) {
  /** @type {Answer} */
  const answer = grid.cells.map(() => null);
  const ordered = [...regions].sort((a, b) => Math.min(...a) - Math.min(...b));
  ordered.forEach((cells, number) => {
    for (const cell of cells) answer[cell] = number;
  });
  return answer;
}
