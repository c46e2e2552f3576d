/** @import { Shape } from "../types.js" */
/** @import { Grid } from "../puzzle/grid.js" */

/** Above the shapes of the largest finished board, so that one picture always fits. */
const MOST_KEPT = 20_000;

/** @type {WeakMap<Grid, Map<string, Shape[]>>} */
const kept = new WeakMap();

/**
 * Builds shapes once for each name. Between two moves nearly all of a large board's stay the same.
 * @param {Grid} grid
 * @param {string} name says all that the shapes depend on
 * @param {() => Shape[]} build
 */
export function remembered(grid, name, build) {
  let known = kept.get(grid);
  if (!known || known.size > MOST_KEPT) {
    known = new Map();
    kept.set(grid, known);
  }
  const found = known.get(name);
  if (found) return found;
  const shapes = build();
  known.set(name, shapes);
  return shapes;
}
