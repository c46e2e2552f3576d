/** @import { Answer, Cell, Drawing, Puzzle, Region, Review, Violation } from "../../types.js" */
/** @import { Grid } from "../../puzzle/grid.js" */
import { answerOf, regionsOf } from "../../puzzle/answer.js";
import { cellsOf, slot } from "../../puzzle/drawing.js";
import { DIRECTIONS } from "../../puzzle/grid.js";
import { ARROWS, areasOf, bendOf, corners, ray } from "./blocks.js";

const SMALLEST_BLOCK = 3;

/**
 * Whether an arrow stands on the far end of an arm and points along it.
 * @param {Puzzle} puzzle
 * @param {Cell} cell
 * @param {Cell[]} block
 */
function pointsHome({ grid, clues }, cell, block) {
  const [ahead, another] = grid.neighbours(cell).filter((other) => block.includes(other));
  return another === undefined && ahead === grid.step(cell, ARROWS[String(clues[cell])]);
}

/**
 * @param {Puzzle} puzzle
 * @param {Cell[]} block
 * @returns {Violation[]}
 */
function checkBlock(puzzle, block) {
  const bend = bendOf(puzzle.grid, block);
  if (bend === null) return [{ rule: "shape", cells: block }];
  return block.flatMap((cell) => {
    const clue = puzzle.clues[cell];
    if (clue === null) return [];
    if (clue in ARROWS)
      return pointsHome(puzzle, cell, block) ? [] : [{ rule: "arrow", cells: [cell] }];
    if (cell !== bend) return [{ rule: "circle", cells: [cell] }];
    return clue === "o" || clue === block.length ? [] : [{ rule: "size", cells: block }];
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 * @returns {Violation[]}
 */
export function check(puzzle, answer) {
  const unused = puzzle.grid.cells.filter((cell) => answer[cell] === null);
  const blocks = regionsOf(answer).flatMap((block) => checkBlock(puzzle, block));
  return unused.length > 0 ? [{ rule: "unused-cell", cells: unused }, ...blocks] : blocks;
}

/**
 * The rule that a clue has lost already, whatever borders are still to come.
 * @param {Puzzle} puzzle
 * @param {Drawing} drawing
 * @param {Cell} cell
 */
function lostRule({ grid, clues }, drawing, cell) {
  const clue = clues[cell];
  if (clue === null) return null;
  if (clue in ARROWS) return ray(grid, drawing, cell, ARROWS[clue]).length > 0 ? null : "arrow";
  const [up, right, down, left] = DIRECTIONS.map((way) => ray(grid, drawing, cell, way).length);
  if (up + down === 0 || left + right === 0) return "circle";
  const room = Math.max(up, down) + Math.max(left, right) + 1;
  return typeof clue === "number" && clue > room ? "size" : null;
}

/**
 * Whether an area is past dividing: two blocks need six cells and two bends.
 * @param {Grid} grid
 * @param {Cell[]} area
 */
function isClosed(grid, area) {
  return area.length < 2 * SMALLEST_BLOCK || corners(grid, area).length < 2;
}

/**
 * Linked cells that no L can hold.
 * @param {Grid} grid
 * @param {Drawing} drawing
 * @returns {Violation[]}
 */
function checkLinks(grid, drawing) {
  const linked = [...drawing].flatMap(([name, ink]) => (ink === "link" ? cellsOf(name) : []));
  return grid
    .groups(linked, (a, b) => drawing.get(slot(a, b)) === "link")
    .filter((cells) => corners(grid, cells).length > 0 && bendOf(grid, cells) === null)
    .map((cells) => ({ rule: "shape", cells }));
}

/**
 * @param {Grid} grid
 * @param {Drawing} drawing
 * @param {Cell[]} area
 * @returns {Violation[]}
 */
function strayBorders(grid, drawing, area) {
  const stray = grid.edgesOf(area).inner.filter((edge) => drawing.get(slot(...edge)) === "border");
  return stray.map((cells) => ({ rule: "stray-border", cells }));
}

/**
 * @param {Puzzle} puzzle
 * @param {Drawing} drawing
 * @returns {Review}
 */
export function review(puzzle, drawing) {
  const { grid } = puzzle;
  const areas = areasOf(grid, drawing);
  const closed = new Set(areas.filter((area) => isClosed(grid, area)));
  /** @type {Region[]} */
  const regions = [];
  /** @type {Violation[]} */
  const violations = [];
  // Most right borders are stray until their block closes, so these wait until no area is open.
  if (closed.size === areas.length) {
    violations.push(...areas.flatMap((area) => strayBorders(grid, drawing, area)));
  }
  for (const area of closed) {
    const broken = checkBlock(puzzle, area);
    if (broken.length === 0) regions.push({ cells: area, done: true });
    violations.push(...broken);
  }
  for (const cell of areas.filter((area) => !closed.has(area)).flat()) {
    const rule = lostRule(puzzle, drawing, cell);
    if (rule) violations.push({ rule, cells: [cell] });
  }
  violations.push(...checkLinks(grid, drawing));
  const answer = regions.length === areas.length ? answerOf(grid, areas) : null;
  return { regions, violations, answer };
}
