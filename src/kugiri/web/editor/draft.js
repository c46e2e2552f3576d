/** @import { Drawing, Puzzle } from "../types.js" */
/** @import { Stored } from "./stored.js" */
import { GENRES } from "../genres/index.js";
import { after, BLANK } from "../puzzle/drawing.js";
import { decode, encode } from "../puzzle/link.js";
import { blank, fitted } from "./edits.js";
import { codeOf, storeDraft } from "./stored.js";

/** Undo reaches back this far, or less on a board whose codes would crowd out the saves. */
const MOST_EDITS = 200;
const MOST_CHARACTERS = 100_000;
const FIRST_SIDE = 6;

/** A puzzle being set, with its history. It is stored at every change, and not before the first. */
export class Draft {
  #codes;
  #position;

  /**
   * @param {string} id
   * @param {Stored} stored
   */
  constructor(id, stored) {
    this.id = id;
    this.#codes = stored.codes;
    this.#position = stored.position;
    this.puzzle = decode(codeOf(stored));
    this.drawing = fitted(this.puzzle, after(BLANK, [stored.drawing]));
  }

  /** @param {Puzzle} puzzle */
  static begin(puzzle) {
    const id = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
    const codes = [encode(puzzle)];
    return new Draft(id, { version: 1, codes, position: 0, drawing: {}, written: 0 });
  }

  get code() {
    return this.#codes[this.#position];
  }

  /** @param {number} step -1 for Undo, 1 for Redo */
  canStep(step) {
    return this.#position + step in this.#codes;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {{amend?: boolean, moved?: boolean}} [how] `amend` makes it part of the last edit, as
   *   a number's second digit is. `moved` says that the clues have left the drawing behind.
   * @returns {boolean} whether anything changed
   */
  edit(puzzle, { amend = false, moved = false } = {}) {
    const code = encode(puzzle);
    if (code === this.code) return false;
    const room = Math.min(MOST_EDITS, Math.floor(MOST_CHARACTERS / code.length));
    const before = this.#codes.slice(0, this.#position + (amend ? 0 : 1));
    this.#codes = [...before.slice(-Math.max(1, room)), code];
    this.#position = this.#codes.length - 1;
    this.#become(puzzle, moved);
    return true;
  }

  /** @param {number} step -1 for Undo, 1 for Redo */
  step(step) {
    if (!this.canStep(step)) return false;
    this.#position += step;
    this.#become(decode(this.code), false);
    return true;
  }

  /** @param {Drawing} drawing what the setter has drawn in test-play */
  draw(drawing) {
    this.drawing = drawing;
    storeDraft(this.id, {
      version: 1,
      codes: this.#codes,
      position: this.#position,
      drawing: Object.fromEntries(drawing),
      written: Date.now(),
    });
  }

  /**
   * @param {Puzzle} puzzle
   * @param {boolean} moved
   */
  #become(puzzle, moved) {
    const stays = !moved && sameBoard(puzzle, this.puzzle);
    this.puzzle = puzzle;
    this.draw(stays ? fitted(puzzle, this.drawing) : BLANK);
  }
}

/** @param {string} [genre] */
export function newDraft(genre = Object.keys(GENRES)[0]) {
  return Draft.begin(blank(genre, FIRST_SIDE, FIRST_SIDE));
}

/**
 * Whether what is drawn on one puzzle can be drawn on the other.
 * @param {Puzzle} a
 * @param {Puzzle} b
 */
export function sameBoard(a, b) {
  return a.genre === b.genre && a.grid.width === b.grid.width && a.grid.height === b.grid.height;
}
