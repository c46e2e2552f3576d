/** @import { Answer, Cell, Drawing, Mark, Puzzle } from "../../types.js" */
import { regionsOf } from "../../puzzle/answer.js";
import { slot } from "../../puzzle/drawing.js";
import { claims, ownerOf, REGION_SIZE } from "./regions.js";

/**
 * @param {Mark["kind"]} kind
 * @param {Cell[]} cells
 * @returns {Mark}
 */
const mark = (kind, ...cells) => ({ kind, cells });

/**
 * An owner implies white; different owners, a full region or a shade imply borders.
 * @param {Puzzle} puzzle
 * @param {Drawing} drawing
 * @returns {Mark[]}
 */
export function implied(puzzle, drawing) {
  const { grid } = puzzle;
  const marks = [];
  for (const [owner, cells] of claims(puzzle, drawing)) {
    const { inner, outer } = grid.edgesOf(cells);
    const parted = outer.filter(
      (edge) =>
        cells.length === REGION_SIZE ||
        edge.every((cell) => ownerOf(puzzle, drawing, cell) !== null),
    );
    marks.push(
      ...cells.flatMap((cell) => [mark("white", cell), mark("owner", cell, owner)]),
      ...inner.map((edge) => mark("link", ...edge)),
      ...parted.map((edge) => mark("border", ...edge)),
    );
  }
  const shaded = grid.cells.filter((cell) => drawing.get(slot(cell)) === "shaded");
  return [...marks, ...grid.edgesOf(shaded).outer.map((edge) => mark("border", ...edge))];
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 * @returns {Mark[]}
 */
export function marksOf({ grid, clues }, answer) {
  const owned = regionsOf(answer).flatMap((cells) => {
    const owner = cells.find((cell) => clues[cell] !== null);
    if (owner === undefined) return [];
    return cells.filter((cell) => clues[cell] === null).map((cell) => mark("owner", cell, owner));
  });
  const shaded = grid.cells.filter((cell) => answer[cell] === null);
  return [...owned, ...shaded.map((cell) => mark("shaded", cell))];
}
