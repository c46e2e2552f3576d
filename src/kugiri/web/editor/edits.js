// The changes that a setter can make. Each gives a new puzzle and leaves the old one alone.

/** @import { Cell, Clue, Direction, Drawing, Puzzle } from "../types.js" */
import { GENRES } from "../genres/index.js";
import { cellsOf } from "../puzzle/drawing.js";
import { Grid } from "../puzzle/grid.js";

/** @type {Record<Direction, Clue>} */
export const ARROWS = { up: "^", right: ">", down: "v", left: "<" };
/** @type {Record<string, Clue>} */
const TURNED = { "^": ">", ">": "v", v: "<", "<": "^" };
/** @type {Record<string, Clue>} */
const MIRRORED = { "<": ">", ">": "<" };
/** What the atlas and the generator say of a puzzle is not true of a changed one. */
const OUTDATED = ["id", "level", "seed"];

/**
 * @param {string} genre
 * @param {number} width
 * @param {number} height
 * @returns {Puzzle}
 */
export function blank(genre, width, height) {
  const grid = new Grid(width, height);
  return { genre, grid, clues: grid.cells.map(() => null), meta: {} };
}

/** @param {Puzzle} puzzle */
export function clueCells({ grid, clues }) {
  return grid.cells.filter((cell) => clues[cell] !== null);
}

/**
 * @param {Puzzle} puzzle
 * @param {Grid} grid
 * @param {(row: number, column: number, cell: Cell) => Clue} clueAt
 * @returns {Puzzle}
 */
function redrawn(puzzle, grid, clueAt) {
  const clues = grid.cells.map((cell) => clueAt(grid.row(cell), grid.column(cell), cell));
  if (grid.width === puzzle.grid.width && clues.join() === puzzle.clues.join()) return puzzle;
  const kept = Object.entries(puzzle.meta).filter(([key]) => !OUTDATED.includes(key));
  return { ...puzzle, grid, clues, meta: Object.fromEntries(kept) };
}

/**
 * @param {Puzzle} puzzle
 * @param {number} row
 * @param {number} column
 * @param {Record<string, Clue>} [swaps]
 */
function lookUp({ grid, clues }, row, column, swaps = {}) {
  const clue = clues[grid.cell(row, column) ?? -1] ?? null;
  return swaps[String(clue)] ?? clue;
}

/**
 * @param {Puzzle} puzzle
 * @param {[Cell, Clue][]} changes
 */
export function withClues(puzzle, changes) {
  const clues = [...puzzle.clues];
  for (const [cell, clue] of changes) clues[cell] = clue;
  return redrawn(puzzle, puzzle.grid, (_row, _column, cell) => clues[cell]);
}

/**
 * An empty value removes its entry.
 * @param {Puzzle} puzzle
 * @param {Record<string, string>} changes
 * @returns {Puzzle}
 */
export function withMeta(puzzle, changes) {
  const entries = Object.entries({ ...puzzle.meta, ...changes }).filter(([, value]) => value);
  return { ...puzzle, meta: Object.fromEntries(entries) };
}

/** @param {Puzzle} puzzle */
export function cleared(puzzle) {
  return redrawn(puzzle, puzzle.grid, () => null);
}

/**
 * Rows come and go at the bottom, and columns on the right.
 * @param {Puzzle} puzzle
 * @param {{width: number, height: number}} size
 */
export function resized(puzzle, { width, height }) {
  return redrawn(puzzle, new Grid(width, height), (row, column) => lookUp(puzzle, row, column));
}

/**
 * A quarter turn clockwise.
 * @param {Puzzle} puzzle
 */
export function turned(puzzle) {
  const { width, height } = puzzle.grid;
  return redrawn(puzzle, new Grid(height, width), (row, column) =>
    lookUp(puzzle, height - 1 - column, row, TURNED),
  );
}

/** @param {Puzzle} puzzle */
export function mirrored(puzzle) {
  const { grid } = puzzle;
  return redrawn(puzzle, grid, (row, column) =>
    lookUp(puzzle, row, grid.width - 1 - column, MIRRORED),
  );
}

/**
 * Moves every clue by a cell. Those that leave the board come back on the other side.
 * @param {Puzzle} puzzle
 * @param {Direction} direction
 */
export function shifted(puzzle, direction) {
  const { grid } = puzzle;
  const [down, right] = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] }[direction];
  return redrawn(puzzle, grid, (row, column) =>
    lookUp(
      puzzle,
      (row - down + grid.height) % grid.height,
      (column - right + grid.width) % grid.width,
    ),
  );
}

/**
 * The clue that follows or precedes a cell's own: empty, the numbers, then the symbols.
 * @param {Puzzle} puzzle
 * @param {Cell} cell
 * @param {number} step 1 or -1
 */
export function cycled({ genre, grid, clues }, cell, step) {
  const { numbers, symbols } = GENRES[genre];
  const [least, greatest] = numbers(grid);
  const counted = Array.from({ length: greatest - least + 1 }, (_, index) => least + index);
  const cycle = /** @type {Clue[]} */ ([null, ...counted, ...symbols]);
  return cycle[(Math.max(0, cycle.indexOf(clues[cell])) + step + cycle.length) % cycle.length];
}

/**
 * The part of a drawing that a player could have made with the clues as they are now.
 * @param {Puzzle} puzzle
 * @param {Drawing} drawing made on a board of this size
 * @returns {Drawing}
 */
export function fitted({ clues }, drawing) {
  const kept = [...drawing].filter(([name, ink]) => {
    const [cell, other] = cellsOf(name);
    if (other !== undefined) return true;
    return clues[cell] === null && (typeof ink !== "number" || clues[ink] !== null);
  });
  return new Map(kept);
}
