/** @import { Cell, Puzzle } from "../types.js" */
/** @import { Draft } from "./draft.js" */
import { Emitter } from "../lib/emitter.js";
import { History } from "../state/history.js";
import { Session } from "../state/session.js";
import { EDITOR_TEXT } from "../text/editor.js";
import { announce } from "../ui/notice.js";
import { Adviser } from "./adviser.js";
import { clueCells } from "./edits.js";

/** @typedef {"clues" | "board" | "test"} Mode */
/** @typedef {{change: null, test: Session | null}} EditorEvents `test` as one begins or ends */

/**
 * A draft on the desk: what is in hand, and what the setter has asked to see. It has no DOM.
 * @extends {Emitter<EditorEvents>}
 */
export class Editor extends Emitter {
  adviser = new Adviser();
  /** @type {Mode} */
  mode = "clues";
  /** @type {Session | null} Only in test-play. */
  session = null;
  /** @type {Cell} */
  cursor = 0;
  /** @type {"edit" | "same" | null} What the digit just typed came to; another may follow it. */
  typing = null;
  /** @type {Puzzle | null} What a drag would make of the puzzle. */
  preview = null;
  /** Of several answers: 0 for what they share, or else the number of one. */
  view = 0;
  wants = { answer: true, redundant: false, suggestion: false };

  /**
   * @param {Draft} draft
   * @param {boolean} server whether there is an engine to ask
   */
  constructor(draft, server) {
    super();
    this.draft = draft;
    this.server = server;
    this.adviser.on("change", () => this.refresh());
    this.#changed();
  }

  get puzzle() {
    return this.draft.puzzle;
  }

  get empty() {
    return clueCells(this.puzzle).length === 0;
  }

  /** The suggestion that awaits the setter's yes or no. */
  get offer() {
    return (this.wants.suggestion && this.adviser.findings.suggestion) || null;
  }

  /** @param {Draft} draft */
  open(draft) {
    this.draft = draft;
    this.#changed();
    this.setMode(this.mode === "test" ? "clues" : this.mode);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} words what a screen reader hears of it
   * @param {Parameters<Draft["edit"]>[1]} [how]
   * @returns {boolean} whether anything changed
   */
  edit(puzzle, words, how) {
    const made = this.draft.edit(puzzle, how);
    if (made && words) announce(words);
    this.#changed();
    return made;
  }

  /** @param {number} step -1 for Undo, 1 for Redo */
  canStep(step) {
    if (!this.session) return this.draft.canStep(step);
    const { position, moves } = this.session.history;
    return step < 0 ? position > 0 : position < moves.length;
  }

  /** @param {number} step */
  step(step) {
    const { session } = this;
    if (!this.canStep(step)) return;
    if (!session) {
      this.draft.step(step);
      announce(step < 0 ? EDITOR_TEXT.undone : EDITOR_TEXT.redone);
      this.#changed();
    } else if (session.solved) {
      // A finished chart is final, but a finished test is not.
      const { moves, position } = session.history;
      session.adopt(new History({ moves, position: position + step, bookmark: null }));
      this.draft.draw(session.drawing);
    } else session.run(step < 0 ? "undo" : "redo");
  }

  /** @param {Cell} cell */
  moveTo(cell) {
    this.cursor = cell;
    this.typing = null;
    this.refresh();
  }

  /** @param {Mode} mode */
  setMode(mode) {
    if ((mode === "test") !== (this.session !== null)) {
      this.cursor = this.session?.hand.cursor ?? this.cursor;
      this.session = mode === "test" ? this.#newTest() : null;
      this.emit("test", this.session);
    }
    this.mode = mode;
    this.preview = null;
    this.wants.suggestion = false;
    this.refresh();
  }

  /**
   * @param {keyof Editor["wants"]} what
   * @param {boolean} [wanted] by default the opposite of now
   */
  want(what, wanted = !this.wants[what]) {
    this.wants[what] = wanted;
    if (what !== "answer" && wanted) this.adviser.ask(what);
    this.refresh();
  }

  /** Asks again for what failed. */
  retry() {
    this.adviser.findings.failed = {};
    this.adviser.judge();
    this.want("suggestion", this.wants.suggestion);
  }

  refresh() {
    const { verdict, failed } = this.adviser.findings;
    const due = this.wants.redundant && verdict?.status === "unique" && !failed.redundant;
    if (due) this.adviser.ask("redundant");
    this.emit("change", null);
  }

  #newTest() {
    const { drawing } = this.draft;
    const moves = drawing.size > 0 ? [Object.fromEntries(drawing)] : [];
    const history = new History({ moves, position: moves.length, bookmark: null });
    const session = new Session(this.puzzle, history);
    session.hand.cursor = this.cursor;
    session.on("history", () => this.draft.draw(session.drawing));
    session.on("change", () => this.emit("change", null));
    return session;
  }

  #changed() {
    this.cursor = Math.min(this.cursor, this.puzzle.clues.length - 1);
    this.typing = null;
    this.preview = null;
    this.view = 0;
    this.wants.suggestion = false;
    this.adviser.consider(this.server && !this.empty ? this.puzzle : null);
    this.refresh();
  }
}
