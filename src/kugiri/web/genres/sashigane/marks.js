/** @import { Answer, Drawing, Mark, Puzzle } from "../../types.js" */
import { areasOf, bendOf } from "./blocks.js";

/**
 * A closed L implies the links along it.
 * @param {Puzzle} puzzle
 * @param {Drawing} drawing
 * @returns {Mark[]}
 */
export function implied({ grid }, drawing) {
  return areasOf(grid, drawing)
    .filter((area) => bendOf(grid, area) !== null)
    .flatMap((block) => grid.edgesOf(block).inner)
    .map((cells) => ({ kind: "link", cells }));
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 * @returns {Mark[]}
 */
export function marksOf({ grid }, answer) {
  const borders = grid.edgesOf(grid.cells).inner.filter(([a, b]) => answer[a] !== answer[b]);
  return borders.map((cells) => ({ kind: "border", cells }));
}
