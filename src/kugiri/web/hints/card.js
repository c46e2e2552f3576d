/** @import { Drawing } from "../types.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Frame } from "./frames.js" */
import { el } from "../lib/dom.js";
import { LEVEL_TEXT } from "../text/app.js";
import { HINT_TEXT, WAY_TEXT } from "../text/hints.js";
import { button, setEnabled } from "../ui/button.js";
import { ICONS } from "../ui/icons.js";
import { describe } from "./frames.js";
import { frameShapes } from "./overlay.js";
import { keyEntries, wayButtons } from "./pictures.js";

/** Shows a frame: its words and small pictures here, and the rest over a board. */
export class Card {
  #board;
  #title = el("p", { class: "hint-title" });
  #text = el("p", { class: "hint-text" });
  #described = el("p", { class: "unseen" });
  /** What the shapes on the board mean. It may be moved to wherever there is room. */
  key = el("p", { class: "hint-key", "aria-hidden": "true" });
  #ways = el("div", { class: "hint-ways", role: "group", "aria-label": WAY_TEXT.group });

  /**
   * @param {Board} board
   * @param {{live?: boolean}} [options] whether a screen reader reads each new frame by itself
   */
  constructor(board, { live = false } = {}) {
    this.#board = board;
    const manner = live ? { "aria-live": "polite", "aria-atomic": "true" } : {};
    const words = el("div", manner, this.#title, this.#text, this.#described);
    this.element = el("div", { class: "hint-card" }, words, this.key, this.#ways);
  }

  /**
   * @param {Frame} frame
   * @param {Drawing} drawing what is on the board
   */
  show(frame, drawing) {
    const { puzzle } = this.#board;
    const { title, text, level, ways = [] } = frame;
    const draw = (/** @type {Parameters<typeof frameShapes>[2]} */ way) =>
      this.#board.overlay("hint", frameShapes(puzzle.grid, frame, way));
    const hadFocus = this.#ways.contains(document.activeElement);
    this.#title.replaceChildren(title, ...(level ? [" ", el("small", {}, LEVEL_TEXT[level])] : []));
    this.#text.textContent = text;
    this.#described.textContent = describe(puzzle.grid, frame);
    this.key.replaceChildren(...keyEntries(frame));
    this.#ways.replaceChildren(...wayButtons(puzzle, drawing, ways, draw));
    if (hadFocus) this.#board.focus();
    // Cleared first, because the board keeps the order of shapes that it already shows.
    this.clear();
    draw(null);
  }

  clear() {
    this.#board.overlay("hint", []);
  }
}

/** Back and forward through the frames of one reason. It is hidden when there is only one. */
export class Pager {
  #count = el("span");
  #buttons;

  /** @param {(by: number) => void} onTurn */
  constructor(onTurn) {
    const look = "quiet icon-only";
    this.#buttons = [
      button({ label: HINT_TEXT.previous, icon: ICONS.back, look, onPress: () => onTurn(-1) }),
      button({ label: HINT_TEXT.next, icon: ICONS.forward, look, onPress: () => onTurn(1) }),
    ];
    const [back, forward] = this.#buttons;
    this.element = el("div", { class: "hint-pager" }, back, this.#count, forward);
  }

  /**
   * @param {number} page from 0
   * @param {number} pages
   */
  show(page, pages) {
    this.element.hidden = pages < 2;
    this.#count.textContent = HINT_TEXT.page(page + 1, pages);
    setEnabled(this.#buttons[0], page > 0);
    setEnabled(this.#buttons[1], page < pages - 1);
  }
}
