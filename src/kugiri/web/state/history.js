/** @import { Drawing, Move, Save } from "../types.js" */
import { after, BLANK, difference } from "../puzzle/drawing.js";

/** The moves of one chart, how many of them are made, and the drawing that they give. */
export class History {
  /** @param {Pick<Save, "moves" | "position" | "bookmark"> | null} [save] */
  constructor(save = null) {
    this.moves = save?.moves ?? [];
    this.position = save?.position ?? 0;
    /** The position at which a trial began. */
    this.bookmark = save?.bookmark ?? null;
    this.drawing = this.drawingAt(this.position);
  }

  /**
   * @param {number} position
   * @returns {Drawing}
   */
  drawingAt(position) {
    return after(BLANK, this.moves.slice(0, position));
  }

  /**
   * Makes a move in place of those that awaited Redo.
   * @param {Move} move
   * @returns {Move | null} the part that changed something; a move without one is not kept
   */
  push(move) {
    const changes = Object.entries(move).filter(
      ([name, ink]) => (this.drawing.get(name) ?? null) !== ink,
    );
    if (changes.length === 0) return null;
    const made = Object.fromEntries(changes);
    this.moves = [...this.moves.slice(0, this.position), made];
    this.position += 1;
    this.drawing = after(this.drawing, [made]);
    return made;
  }

  /**
   * Goes back or forward to a position. A bookmark that is undone moves back with it.
   * @param {number} position
   * @returns {Move | null} what changed; null if there is no such position or it is the present one
   */
  seek(position) {
    if (position < 0 || position > this.moves.length || position === this.position) return null;
    const before = this.drawing;
    this.position = position;
    this.drawing = this.drawingAt(position);
    if (this.bookmark !== null) this.bookmark = Math.min(this.bookmark, position);
    return difference(before, this.drawing);
  }
}
