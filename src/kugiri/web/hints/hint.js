// One hint as it unfolds: where to look, why, and the move.

/** @import { Answer } from "../types.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Guide, Offer } from "./choose.js" */
/** @import { Panel, View } from "./panel.js" */
import { knownMarks, markKey, moveFor } from "../puzzle/marks.js";
import { BOARD_TEXT } from "../text/board.js";
import { HINT_TEXT } from "../text/hints.js";
import { freshMarks } from "./choose.js";
import { cellsToSee, framesOf } from "./frames.js";
import { mistakesIn } from "./mistakes.js";

/**
 * @typedef {object} Setting
 * @property {Session} session
 * @property {Panel} panel
 * @property {Guide} guide
 * @property {Answer} answer
 * @property {() => unknown} again asks for the hint after this one
 */

export class Hint {
  #setting;
  #offer;
  /** The board's marks when the hint was given. */
  #known;
  #frames;
  /** The step's own first frame. Those before it explain helper marks, for whoever turns back. */
  #opening;

  /**
   * @param {Setting} setting
   * @param {Offer} offer
   */
  constructor(setting, offer) {
    const { puzzle, drawing } = setting.session;
    this.#setting = setting;
    this.#offer = offer;
    this.#known = knownMarks(puzzle, drawing);
    const framed = [...offer.lead, offer.step].map((step) =>
      framesOf(puzzle.grid, step, this.#known),
    );
    this.#frames = framed.flat();
    this.#opening = framed.slice(0, -1).flat().length;
  }

  begin() {
    this.#setting.panel.show(this.#where());
  }

  /** @returns {View} */
  #where() {
    const { grid } = this.#setting.session.puzzle;
    const { step, marks } = this.#offer;
    const cells = cellsToSee(grid, step, marks);
    const text =
      [HINT_TEXT.lookAtBoard, HINT_TEXT.lookAt(BOARD_TEXT.place(grid, cells[0]))][cells.length] ??
      HINT_TEXT.lookAround;
    return {
      frame: { title: step.title, level: step.level, text, cells },
      onward: { label: HINT_TEXT.why, run: () => this.#turn(this.#opening) },
      afterMove: () => (this.#stands() ? this.#where() : null),
    };
  }

  /** @param {number} page */
  #turn(page) {
    const { guide, panel } = this.#setting;
    if (page === this.#frames.length - 1) guide.explained(this.#frames[page].marks ?? []);
    panel.show(this.#why(page));
  }

  /**
   * @param {number} page
   * @returns {View}
   */
  #why(page) {
    const { puzzle, drawing } = this.#setting.session;
    const pages = this.#frames.length;
    const frame = this.#frames[page];
    const known = knownMarks(puzzle, drawing);
    const last = page === pages - 1;
    return {
      frame: last ? { ...frame, marks: freshMarks(this.#offer.step, known) } : frame,
      paging: { page, pages, turn: (to) => this.#turn(to) },
      onward: last
        ? { label: HINT_TEXT.draw, run: () => this.#draw() }
        : { label: HINT_TEXT.onward, run: () => this.#turn(page + 1) },
      afterMove: () => (this.#stands() ? this.#why(page) : null),
    };
  }

  #draw() {
    const { session, panel, again } = this.#setting;
    const { step, marks } = this.#offer;
    session.apply(moveFor(session.puzzle, session.drawing, marks));
    if (session.solved) return;
    const frame = { title: step.title, level: step.level, text: HINT_TEXT.drawn, evidence: marks };
    panel.show({ frame, onward: { label: HINT_TEXT.another, run: again } });
  }

  /** A player may draw the move themselves. The hint stays while it holds and has more to give. */
  #stands() {
    const { session, answer } = this.#setting;
    const { step, lead, marks } = this.#offer;
    const known = knownMarks(session.puzzle, session.drawing);
    const premises = [...lead, step].flatMap((each) => each.premises.map(markKey));
    return (
      mistakesIn(session.drawing, answer).size === 0 &&
      premises.every((key) => known.has(key) || !this.#known.has(key)) &&
      marks.some((mark) => !known.has(markKey(mark)))
    );
  }
}
