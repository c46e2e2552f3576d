/** @import { Cell } from "../types.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Exhibit } from "./exhibit.js" */
import { Board } from "../board/board.js";
import { Viewport } from "../board/viewport.js";
import { GENRES } from "../genres/index.js";
import { listenToPointers } from "../input/pointer.js";
import { el } from "../lib/dom.js";
import { setting } from "../settings/settings.js";
import { EDITOR_TEXT } from "../text/editor.js";
import { sameBoard } from "./draft.js";
import { exhibitOf, flagShapes, NOTHING } from "./exhibit.js";
import { Strokes } from "./strokes.js";

/** Holds the editor's board, which is made anew when its size or genre changes, and draws on it. */
export class Easel {
  element = el("div", { class: "stage" });
  /** @type {Board} */
  board;
  /** @type {Viewport} */
  viewport;
  #editor;
  #mounted = new AbortController();
  /** Stays on show, faded, until the next verdict has something to put in its place. */
  #exhibit = NOTHING;
  /** @type {unknown[]} What `#exhibit` was made from. */
  #basis = [];
  /** @type {Element[]} */
  #described = [];

  /**
   * @param {Editor} editor
   * @param {AbortSignal} signal
   */
  constructor(editor, signal) {
    this.#editor = editor;
    [this.board, this.viewport] = this.#mount();
    signal.addEventListener("abort", () => this.#mounted.abort());
    editor.on("change", () => this.#draw());
  }

  /** @returns {[Board, Viewport]} */
  #mount() {
    const { puzzle } = this.#editor;
    this.#mounted.abort();
    this.#mounted = new AbortController();
    this.#exhibit = NOTHING;
    const label = EDITOR_TEXT.board(GENRES[puzzle.genre].title, puzzle.grid);
    const board = new Board(puzzle, { label, interactive: true });
    const viewport = new Viewport(board, this.#mounted.signal);
    const focused = this.element.contains(document.activeElement);
    listenToPointers(board, viewport, new Strokes(this.#editor));
    this.element.replaceChildren(viewport.element);
    if (focused) board.focus();
    return [board, viewport];
  }

  #draw() {
    const { puzzle, preview, offer, session, cursor } = this.#editor;
    if (!sameBoard(puzzle, this.board.puzzle)) [this.board, this.viewport] = this.#mount();
    const { clues } = preview ?? offer?.puzzle ?? puzzle;
    if (clues !== this.board.puzzle.clues) this.board.setClues(clues);
    this.element.classList.remove("outdated");
    this.element.classList.toggle("placing", !session);
    const { picture, flags } = session ? { picture: session.picture(), flags: [] } : this.#shown();
    const quiet = session && !setting("errors") ? { errors: [] } : {};
    this.board.draw(
      session ? { ...picture, ...quiet } : { ...picture, cursor, selection: [cursor] },
    );
    this.board.overlay("flags", flagShapes(puzzle, flags));
    this.#describe(flags);
  }

  /** @returns {Exhibit} */
  #shown() {
    const { puzzle, offer, wants, adviser, server, empty, draft } = this.#editor;
    if (offer) {
      const changed = (/** @type {Cell} */ cell) => offer.puzzle.clues[cell] !== puzzle.clues[cell];
      return { picture: {}, flags: [["suggested", puzzle.grid.cells.filter(changed)]] };
    }
    /** @type {Exhibit["flags"]} */
    const spare = wants.redundant ? [["redundant", adviser.findings.redundant ?? []]] : [];
    if (server && wants.answer && !empty) {
      const { picture, flags } = this.#verdict();
      return { picture, flags: [...flags, ...spare] };
    }
    this.#exhibit = NOTHING;
    this.#basis = [];
    const { regions } = GENRES[puzzle.genre].review(puzzle, draft.drawing);
    return { picture: { drawing: draft.drawing, regions }, flags: spare };
  }

  /** Moving the cursor redraws the board, and must not pay for a whole answer's picture again. */
  #verdict() {
    const { puzzle, adviser, view } = this.#editor;
    const { verdict, shared, conflict, failed } = adviser.findings;
    const basis = [puzzle, view, verdict, shared, conflict, failed.verdict, failed.shared];
    if (basis.every((part, index) => part === this.#basis[index])) return this.#exhibit;
    const next = exhibitOf(puzzle, adviser.findings, view);
    if (next) [this.#exhibit, this.#basis] = [next, basis];
    else this.element.classList.add("outdated");
    return this.#exhibit;
  }

  /** @param {Exhibit["flags"]} flags */
  #describe(flags) {
    for (const node of this.#described) node.removeAttribute("aria-description");
    const nodes = this.board.element.querySelectorAll("[role=gridcell]");
    this.#described = flags.flatMap(([flag, cells]) =>
      cells.map((cell) => {
        nodes[cell].setAttribute("aria-description", EDITOR_TEXT.flags[flag]);
        return nodes[cell];
      }),
    );
  }
}
