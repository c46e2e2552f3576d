/** @import { Answer, Cue, Drawing, Hand, Move, Outcome, Picture, Point, Puzzle, Region, Review, Stroke } from "../types.js" */
import { GENRES } from "../genres/index.js";
import { Emitter } from "../lib/emitter.js";
import { after, BLANK, difference } from "../puzzle/drawing.js";
import { DIRECTIONS } from "../puzzle/grid.js";
import { drawingOf } from "../puzzle/marks.js";
import { ontoBoard } from "../puzzle/trace.js";
import { History } from "./history.js";

/**
 * @typedef {object} SessionEvents
 * @property {null} change Anything on the board may look different.
 * @property {History} history This session's player changed the history.
 * @property {{move: Move, cause: "move" | "undo" | "redo"}} move What changed in the drawing.
 * @property {Region} region A move finished a region.
 * @property {Cue} cue Something was refused.
 * @property {Partial<Hand>} hand The parts of the hand that changed.
 * @property {Answer} finish A move finished the chart.
 * @property {null} reset The whole history was replaced.
 */

/**
 * One puzzle being played, with no screen, clock or storage. Every input ends up here.
 * @extends {Emitter<SessionEvents>}
 */
export class Session extends Emitter {
  /** @type {Stroke | null} */
  #stroke = null;
  /** @type {{position: number, drawing: Drawing} | null} */
  #bookmarked = null;

  /**
   * @param {Puzzle} puzzle
   * @param {History} [history]
   */
  constructor(puzzle, history = new History()) {
    super();
    this.puzzle = puzzle;
    this.genre = GENRES[puzzle.genre];
    this.history = history;
    /** @type {Hand} */
    this.hand = { cursor: 0, selected: null, tool: this.genre.tools[0].name };
    /** @type {Review} */
    this.review = this.genre.review(puzzle, this.drawing);
  }

  get drawing() {
    return this.history.drawing;
  }

  get solved() {
    return this.review.answer !== null;
  }

  /**
   * Runs a command of the genre, a tool's name, a direction, `undo`, `redo` or `restart`.
   * @param {string} name
   * @returns {boolean} whether it applied
   */
  run(name) {
    if (this.cancel() && name === "back") return true;
    const direction = DIRECTIONS.find((way) => way === name);
    if (direction) {
      const { cursor } = this.hand;
      return this.#settle({ hand: { cursor: this.puzzle.grid.step(cursor, direction) ?? cursor } });
    }
    if (this.solved) return false;
    if (name === "undo") return this.seek(this.history.position - 1);
    if (name === "redo") return this.seek(this.history.position + 1);
    if (name === "restart") {
      return this.#settle({ move: difference(this.drawing, BLANK), hand: { selected: null } });
    }
    const outcome = this.genre.command(this, name);
    if (outcome) return this.#settle(outcome);
    const isTool = name === "pan" || this.genre.tools.some((tool) => tool.name === name);
    return isTool && this.#settle({ hand: { tool: name } });
  }

  /**
   * Begins a stroke. Until its release it is only previewed.
   * @param {Point} point
   * @param {boolean} [alternate]
   */
  press(point, alternate = false) {
    if (this.solved) return;
    this.#stroke = { points: [ontoBoard(this.puzzle.grid, point)], alternate };
    this.emit("change", null);
  }

  /** @param {Point[]} points */
  drag(...points) {
    if (!this.#stroke) return;
    this.#stroke.points.push(...points.map((point) => ontoBoard(this.puzzle.grid, point)));
    this.emit("change", null);
  }

  release() {
    const stroke = this.#stroke;
    this.#stroke = null;
    if (stroke) this.#settle(this.genre.stroke(this, stroke));
  }

  /** @returns {boolean} whether there was a stroke to cancel */
  cancel() {
    if (!this.#stroke) return false;
    this.#stroke = null;
    this.emit("change", null);
    return true;
  }

  /**
   * Makes a move as one step of Undo.
   * @param {Move} move
   */
  apply(move) {
    this.cancel();
    if (!this.solved) this.#settle({ move });
  }

  /**
   * Goes to a position in the history. Later moves stay there for Redo.
   * @param {number} position
   */
  seek(position) {
    const cause = position < this.history.position ? "undo" : "redo";
    const move = this.solved ? null : this.history.seek(position);
    if (move) this.#moved(move, cause);
    return move !== null;
  }

  /**
   * Begins a trial at the present position, or ends it and keeps what was drawn.
   * @param {boolean} on
   */
  setTrial(on) {
    this.history.bookmark = on && !this.solved ? this.history.position : null;
    this.emit("history", this.history);
    this.emit("change", null);
  }

  /**
   * Takes over a history that was made elsewhere.
   * @param {History} history
   */
  adopt(history) {
    this.#stroke = null;
    this.#bookmarked = null;
    this.history = history;
    this.review = this.genre.review(this.puzzle, this.drawing);
    this.emit("reset", null);
    this.emit("change", null);
  }

  /** Begins again with no history, finished or not. */
  clear() {
    this.hand = { cursor: 0, selected: null, tool: this.genre.tools[0].name };
    this.adopt(new History());
    this.emit("history", this.history);
  }

  /**
   * What the board should show now, with the stroke in progress.
   * @returns {Picture}
   */
  picture() {
    const preview = this.#stroke ? this.genre.stroke(this, this.#stroke) : {};
    const drawing = preview.move ? after(this.drawing, [preview.move]) : this.drawing;
    const { regions } = preview.move ? this.genre.review(this.puzzle, drawing) : this.review;
    const { cursor, selected } = { ...this.hand, ...preview.hand };
    if (this.solved) return { drawing: this.#withoutNotes(), regions, cursor };
    const selection =
      regions.find((region) => region.clue === selected)?.cells ?? [selected ?? []].flat();
    const errors = this.review.violations.flatMap((violation) => violation.cells);
    const trial = this.#trialSlots(drawing);
    return { drawing, regions, errors, trial, selection, cursor, trail: preview.trail };
  }

  #withoutNotes() {
    return drawingOf(this.puzzle, this.review.answer ?? []);
  }

  /** @param {Drawing} drawing */
  #trialSlots(drawing) {
    const position = this.history.bookmark;
    if (position === null) this.#bookmarked = null;
    else if (this.#bookmarked?.position !== position) {
      this.#bookmarked = { position, drawing: this.history.drawingAt(position) };
    }
    return new Set(
      Object.keys(this.#bookmarked ? difference(this.#bookmarked.drawing, drawing) : {}),
    );
  }

  /** @param {Outcome} outcome */
  #settle({ move = {}, hand = {}, cue }) {
    const changes = Object.entries(hand).filter(
      ([part, value]) => this.hand[/** @type {keyof Hand} */ (part)] !== value,
    );
    this.hand = { ...this.hand, ...hand };
    if (changes.length > 0) this.emit("hand", Object.fromEntries(changes));
    const made = this.history.push(move);
    if (made) this.#moved(made, "move");
    else this.emit("change", null);
    if (cue && !this.solved) this.emit("cue", cue);
    return true;
  }

  /**
   * @param {Move} move
   * @param {"move" | "undo" | "redo"} cause
   */
  #moved(move, cause) {
    const finished = (/** @type {Review} */ { regions }) => regions.filter(({ done }) => done);
    const before = new Set(finished(this.review).map(({ cells }) => cells.join()));
    this.review = this.genre.review(this.puzzle, this.drawing);
    if (this.solved) this.history.bookmark = null;
    this.emit("history", this.history);
    this.emit("change", null);
    this.emit("move", { move, cause });
    for (const region of cause === "move" ? finished(this.review) : []) {
      if (!before.has(region.cells.join())) this.emit("region", region);
    }
    if (this.review.answer) this.emit("finish", this.review.answer);
  }
}
