/** @import { Cell, Direction, Edge, Point } from "../types.js" */

/** @type {Direction[]} */
export const DIRECTIONS = ["up", "right", "down", "left"];

/** @type {Record<Direction, [number, number]>} */
const STEPS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };

/**
 * @param {Cell} a
 * @param {Cell} b
 * @returns {Edge}
 */
export function edge(a, b) {
  return a < b ? [a, b] : [b, a];
}

/** A rectangle of cells, numbered in reading order. */
export class Grid {
  /** @type {Cell[][]} */
  #neighbours;

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.cells = Array.from({ length: width * height }, (_, cell) => cell);
    this.#neighbours = this.cells.map((cell) =>
      DIRECTIONS.flatMap((direction) => this.step(cell, direction) ?? []),
    );
  }

  /** @param {Cell} cell */
  row(cell) {
    return Math.floor(cell / this.width);
  }

  /** @param {Cell} cell */
  column(cell) {
    return cell % this.width;
  }

  /**
   * @param {number} row
   * @param {number} column
   * @returns {Cell | null} null outside the grid
   */
  cell(row, column) {
    const inside = row >= 0 && row < this.height && column >= 0 && column < this.width;
    return inside ? row * this.width + column : null;
  }

  /** @param {Point} point */
  under({ x, y }) {
    return this.cell(Math.floor(y), Math.floor(x));
  }

  /**
   * @param {Cell} cell
   * @returns {Point}
   */
  centre(cell) {
    return { x: this.column(cell) + 0.5, y: this.row(cell) + 0.5 };
  }

  /**
   * @param {Cell} cell
   * @param {Direction} direction
   */
  step(cell, direction) {
    const [down, right] = STEPS[direction];
    return this.cell(this.row(cell) + down, this.column(cell) + right);
  }

  /**
   * @param {Cell} cell
   * @returns {readonly Cell[]}
   */
  neighbours(cell) {
    return this.#neighbours[cell];
  }

  /**
   * The number of steps from one cell to the other.
   * @param {Cell} a
   * @param {Cell} b
   */
  distance(a, b) {
    return Math.abs(this.row(a) - this.row(b)) + Math.abs(this.column(a) - this.column(b));
  }

  /**
   * The edges within a set of cells, and those between it and the rest of the grid.
   * @param {Cell[]} cells
   */
  edgesOf(cells) {
    const members = new Set(cells);
    /** @type {{inner: Edge[], outer: Edge[]}} */
    const edges = { inner: [], outer: [] };
    for (const cell of cells) {
      for (const other of this.neighbours(cell)) {
        if (!members.has(other)) edges.outer.push(edge(cell, other));
        else if (cell < other) edges.inner.push([cell, other]);
      }
    }
    return edges;
  }

  /**
   * Splits cells into their connected groups, each in reading order.
   * @param {Cell[]} cells
   * @param {(a: Cell, b: Cell) => boolean} [joined] whether two neighbours count as connected
   */
  groups(cells, joined = () => true) {
    const waiting = new Set(cells);
    const groups = [];
    for (const first of cells) {
      if (!waiting.delete(first)) continue;
      const group = [first];
      for (const cell of group) {
        for (const other of this.neighbours(cell)) {
          if (waiting.has(other) && joined(cell, other) && waiting.delete(other)) group.push(other);
        }
      }
      groups.push(group.sort((a, b) => a - b));
    }
    return groups;
  }
}
