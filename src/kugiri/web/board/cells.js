// The board as a screen reader meets it: a grid of labelled cells that lies over the picture.

/** @import { Cell, Picture, Puzzle } from "../types.js" */
import { el, uniqueId } from "../lib/dom.js";
import { cellsOf } from "../puzzle/drawing.js";
import { DIRECTIONS } from "../puzzle/grid.js";
import { BOARD_TEXT } from "../text/board.js";

/**
 * What there is to say about each cell beyond its place and clue.
 * @param {Puzzle} puzzle
 * @param {Picture} picture
 */
function states({ grid, clues }, { drawing = new Map(), regions = [], errors = [], trial }) {
  /** @type {string[][]} */
  const notes = grid.cells.map(() => []);
  for (const [name, ink] of drawing) {
    const [a, b] = cellsOf(name);
    const say = (/** @type {Cell} */ cell, /** @type {string} */ words) =>
      notes[cell].push(trial?.has(name) ? BOARD_TEXT.onTrial(words) : words);
    if (typeof ink === "number") say(a, BOARD_TEXT.owned(clues[ink], BOARD_TEXT.place(grid, ink)));
    else if (b === undefined) say(a, BOARD_TEXT.inks[ink]);
    else {
      const [there, back] = grid.row(a) === grid.row(b) ? [1, 3] : [2, 0];
      say(a, BOARD_TEXT.side(ink, DIRECTIONS[there]));
      say(b, BOARD_TEXT.side(ink, DIRECTIONS[back]));
    }
  }
  for (const note of notes) note.sort();
  for (const { cells, done } of regions) {
    for (const cell of done ? cells : []) notes[cell].push(BOARD_TEXT.finished);
  }
  for (const cell of new Set(errors)) notes[cell].push(BOARD_TEXT.error);
  return notes;
}

export class Cells {
  /** @type {string[]} */
  #said = [];
  /** @type {Cell[]} */
  #selection = [];

  /**
   * @param {Puzzle} puzzle
   * @param {boolean} circled
   * @param {string} label
   */
  constructor(puzzle, circled, label) {
    const { width, height, cells } = puzzle.grid;
    const id = uniqueId();
    this.puzzle = puzzle;
    this.circled = circled;
    this.nodes = cells.map((cell) => el("div", { role: "gridcell", id: `${id}-${cell}` }));
    const rows = Array.from({ length: height }, (_, row) =>
      el("div", { role: "row" }, ...this.nodes.slice(row * width, (row + 1) * width)),
    );
    const attributes = {
      role: "grid",
      tabindex: 0,
      "aria-label": label,
      "aria-multiselectable": "true",
    };
    this.element = el("div", attributes, ...rows);
  }

  /** @param {Puzzle} puzzle of the same size */
  setPuzzle(puzzle) {
    this.puzzle = puzzle;
    this.#said = [];
  }

  /** @param {Picture} picture */
  show(picture) {
    const { grid, clues } = this.puzzle;
    states(this.puzzle, picture).forEach((notes, cell) => {
      const state = notes.join(", ");
      if (this.#said[cell] === state) return;
      this.#said[cell] = state;
      const content = [BOARD_TEXT.clue(clues[cell], this.circled), state]
        .filter(Boolean)
        .join(", ");
      const label = `${BOARD_TEXT.place(grid, cell)}, ${content || BOARD_TEXT.empty}`;
      this.nodes[cell].setAttribute("aria-label", label);
    });
    this.#select(picture.selection ?? []);
    const { id } = this.nodes[picture.cursor ?? 0];
    if (this.element.getAttribute("aria-activedescendant") !== id) {
      this.element.setAttribute("aria-activedescendant", id);
    }
  }

  /** @param {Cell[]} selection */
  #select(selection) {
    if (selection.join() === this.#selection.join()) return;
    for (const cell of this.#selection) this.nodes[cell].removeAttribute("aria-selected");
    for (const cell of selection) this.nodes[cell].setAttribute("aria-selected", "true");
    this.#selection = selection;
  }
}
