/** @import { Picture, Point, Puzzle, Shape } from "../types.js" */
import { GENRES } from "../genres/index.js";
import { el } from "../lib/dom.js";
import { Canvas } from "./canvas.js";
import { Cells } from "./cells.js";
import { clueShapes, gridShapes, pictureShapes } from "./shapes.js";

/** Draws a puzzle and whatever picture it is handed. It knows no rules and takes no input. */
export class Board {
  #canvas;
  #cells;
  /** @type {Map<string, Shape[]>} */
  #overlays = new Map();

  /**
   * @param {Puzzle} puzzle
   * @param {{label: string, interactive?: boolean}} options An interactive board is a focusable
   *   grid of labelled cells. Any other is an image, and one with an empty label is decoration.
   */
  constructor(puzzle, { label, interactive = false }) {
    const { grid } = puzzle;
    this.puzzle = puzzle;
    this.#canvas = new Canvas(grid);
    this.#cells = interactive ? new Cells(puzzle, GENRES[puzzle.genre].circled, label) : null;
    const image = !interactive && label ? { role: "img", "aria-label": label } : {};
    this.element = el(
      "div",
      { class: interactive ? "board interactive" : "board", ...image },
      this.#canvas.element,
      this.#cells?.element,
    );
    this.element.style.setProperty("--columns", String(grid.width));
    this.element.style.setProperty("--rows", String(grid.height));
    this.#canvas.show({ lines: gridShapes(grid) });
    this.setClues(puzzle.clues);
  }

  /**
   * Changes the clues, from the next `draw` on for a screen reader.
   * @param {Puzzle["clues"]} clues
   */
  setClues(clues) {
    this.puzzle = { ...this.puzzle, clues };
    this.#canvas.show({ clues: clueShapes(this.puzzle, GENRES[this.puzzle.genre].circled) });
    this.#cells?.setPuzzle(this.puzzle);
  }

  /** @param {Picture} picture */
  draw(picture) {
    this.#canvas.show(pictureShapes(this.puzzle.grid, picture));
    this.#cells?.show(picture);
    return this;
  }

  /**
   * Replaces the shapes that were last given under this name. They lie over the marks.
   * @param {string} name
   * @param {Shape[]} shapes
   */
  overlay(name, shapes) {
    this.#overlays.set(name, shapes);
    this.#canvas.show({ overlay: [...this.#overlays.values()].flat() });
    return this;
  }

  /**
   * Where a pointer is on the board.
   * @param {{clientX: number, clientY: number}} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const { grid } = this.puzzle;
    return {
      x: ((clientX - left) / width) * grid.width,
      y: ((clientY - top) / height) * grid.height,
    };
  }

  focus() {
    this.#cells?.element.focus({ preventScroll: true });
  }
}
