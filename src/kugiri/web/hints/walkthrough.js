// The whole logical path through a puzzle, in a dialog with a board of its own.

/** @import { Drawing, Puzzle } from "../types.js" */
/** @import { Frame } from "./frames.js" */
/** @import { Explanation } from "./steps.js" */
import { Board } from "../board/board.js";
import { Viewport } from "../board/viewport.js";
import { GENRES } from "../genres/index.js";
import { listenToPointers } from "../input/pointer.js";
import { el } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { after, BLANK } from "../puzzle/drawing.js";
import { drawingOf, knownMarks, moveFor } from "../puzzle/marks.js";
import { WALK_TEXT } from "../text/hints.js";
import { button, setEnabled } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { ICONS } from "../ui/icons.js";
import { Card } from "./card.js";
import { freshMarks } from "./choose.js";
import { framesOf } from "./frames.js";

/** @typedef {{frame: Frame, drawing: Drawing, step: number}} Stop `step` counts from 1 */

/** In pixels. A board with smaller cells is zoomed, and follows the steps. */
const LEGIBLE_CELL = 22;
/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * Every frame of the path with the board as it then stands, and the outcome last.
 * @param {Puzzle} puzzle
 * @param {Explanation} explanation
 * @returns {Stop[]}
 */
function stopsOf(puzzle, { steps, solved, text, answer }) {
  /** @type {Stop[]} */
  const stops = [];
  let drawing = BLANK;
  let count = 0;
  for (const step of steps) {
    const known = knownMarks(puzzle, drawing);
    if (freshMarks(step, known).length === 0) continue;
    count += 1;
    for (const frame of framesOf(puzzle.grid, step, known)) {
      stops.push({ frame, drawing, step: count });
    }
    drawing = after(drawing, [moveFor(puzzle, drawing, step.marks)]);
  }
  const frame = { title: solved ? WALK_TEXT.end : WALK_TEXT.stopped, text };
  const last = solved && answer ? drawingOf(puzzle, answer) : drawing;
  return [...stops, { frame, drawing: last, step: count }];
}

class Walkthrough {
  #stops;
  #index = 0;
  #board;
  #viewport;
  #card;
  #position = el("p", { class: "caption" });
  #slider;
  #back;
  #next;

  /**
   * @param {Puzzle} puzzle
   * @param {Explanation} explanation
   * @param {AbortSignal} signal
   */
  constructor(puzzle, explanation, signal) {
    this.#stops = stopsOf(puzzle, explanation);
    this.#board = new Board(puzzle, { label: WALK_TEXT.board });
    this.#viewport = new Viewport(this.#board, signal);
    this.#card = new Card(this.#board, { live: true });
    const max = this.#stops.length - 1;
    this.#slider = el("input", { type: "range", min: 0, max, "aria-label": WALK_TEXT.step });
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber));
    this.#back = button({
      label: WALK_TEXT.previous,
      icon: ICONS.back,
      onPress: () => this.turn(-1),
    });
    this.#next = button({ label: WALK_TEXT.next, look: "primary", onPress: () => this.turn(1) });
    this.#next.autofocus = true;
    const idle = () => {};
    const hand = { cursor: 0, selected: null, tool: "pan" };
    const onlooker = { hand, press: idle, drag: idle, release: idle, cancel: () => false };
    listenToPointers(this.#board, this.#viewport, onlooker);
    const words = el("div", { class: "walk-words" }, this.#position, this.#card.element);
    this.body = [this.#viewport.element, words];
    this.actions = [this.#back, this.#slider, this.#next];
  }

  /** @param {number} by */
  turn(by) {
    if (this.#stops[this.#index + by]) this.go(this.#index + by);
  }

  /** @param {number} index */
  go(index) {
    const { puzzle } = this.#board;
    const { frame, drawing, step } = this.#stops[index];
    const last = this.#stops.length - 1;
    const position = index < last ? WALK_TEXT.position(step, this.#stops[last].step) : "";
    this.#index = index;
    this.#board.draw({ drawing, regions: GENRES[puzzle.genre].review(puzzle, drawing).regions });
    this.#card.show(frame, drawing);
    this.#position.textContent = position;
    this.#slider.value = String(index);
    this.#slider.setAttribute("aria-valuetext", position || frame.title);
    setEnabled(this.#back, index > 0);
    setEnabled(this.#next, index < last);
    this.#follow(frame);
  }

  /** @param {Frame} frame */
  #follow({ cells = [] }) {
    if (cells.length === 0) return this.#viewport.fit();
    const side = this.#board.element.clientWidth / this.#board.puzzle.grid.width;
    if (side > 0 && side < LEGIBLE_CELL) this.#viewport.zoom(LEGIBLE_CELL / side);
    if (this.#viewport.zoomed) this.#viewport.centre(cells[0]);
    for (const cell of cells.toReversed()) this.#viewport.reveal(cell);
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {Explanation} explanation from `explanationOf` or `readExplanation`
 */
export async function openWalkthrough(puzzle, explanation) {
  await loadStyles("hints");
  const closing = new AbortController();
  const walk = new Walkthrough(puzzle, explanation, closing.signal);
  const { body, actions } = walk;
  const dialog = openDialog({ title: WALK_TEXT.title, look: "walk", body, actions });
  dialog.addEventListener("close", () => closing.abort());
  dialog.addEventListener("keydown", (event) => {
    const own = event.target instanceof HTMLInputElement || event.altKey || event.metaKey;
    if (!own && event.key in KEYS) walk.turn(KEYS[event.key]);
  });
  walk.go(0);
}
