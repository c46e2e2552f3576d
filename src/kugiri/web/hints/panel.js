/** @import { Play } from "../play/play.js" */
/** @import { Frame } from "./frames.js" */
import { el } from "../lib/dom.js";
import { APP_TEXT } from "../text/app.js";
import { HINT_TEXT } from "../text/hints.js";
import { button } from "../ui/button.js";
import { ICONS } from "../ui/icons.js";
import { announce } from "../ui/notice.js";
import { Card, Pager } from "./card.js";
import { describe } from "./frames.js";

/** @typedef {{label: string, run: () => unknown}} Action */
/**
 * @typedef {object} View
 * @property {Frame} frame
 * @property {Action} [onward] what the next press of Hint does
 * @property {Action} [other]
 * @property {{page: number, pages: number, turn: (page: number) => void}} [paging]
 * @property {() => View | null} [afterMove] what to show once the board changes; by default nothing
 */

/** The place beside the board where Hint, Check and Rewind speak, one at a time. */
export class Panel {
  /** @type {View | null} */
  view = null;
  #play;
  #card;
  #pager = new Pager((by) => this.turn(by));
  #onward = button({ label: "", look: "primary", onPress: () => this.view?.onward?.run() });
  #other = button({ label: "", onPress: () => this.view?.other?.run() });
  #foot = el("div", { class: "hint-foot" }, this.#pager.element, this.#other, this.#onward);
  #element;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    this.#card = new Card(play.board);
    const close = button({
      label: APP_TEXT.close,
      icon: ICONS.close,
      look: "quiet icon-only hint-close",
      onPress: () => this.close(),
    });
    const attributes = { class: "panel hint-panel", "aria-label": HINT_TEXT.hint };
    this.#element = el("section", attributes, this.#card.element, this.#foot, close);
    // After a click, the next Space is meant for the board.
    this.#element.addEventListener("click", (event) => event.detail > 0 && play.board.focus());
    play.session.on("move", () => this.#follow());
    play.session.on("reset", () => this.close());
  }

  /** @param {View} view */
  show(view) {
    const { frame } = view;
    const { grid } = this.#play.session.puzzle;
    this.#render(view);
    this.#element.scrollTop = 0;
    announce(`${frame.title}. ${frame.text} ${describe(grid, frame)}`.trim());
    const [mark] = [...(frame.wrong ?? []), ...(frame.marks ?? [])];
    const cell = mark?.cells[0] ?? frame.cells?.[0];
    // The panel takes room from a zoomed board, which learns of that only after the next layout.
    const reveal = () => cell !== undefined && this.#play.viewport.reveal(cell);
    requestAnimationFrame(() => requestAnimationFrame(reveal));
  }

  /**
   * @param {string} title
   * @param {string} text
   */
  say(title, text) {
    this.show({ frame: { title, text } });
  }

  /** @param {number} by */
  turn(by) {
    const { page = 0, pages = 0, turn } = this.view?.paging ?? {};
    if (page + by >= 0 && page + by < pages) turn?.(page + by);
  }

  close() {
    this.view = null;
    this.#card.clear();
    this.#play.setPanel("hint", null);
  }

  #follow() {
    const view = this.#play.session.solved ? null : this.view?.afterMove?.();
    if (view) this.#render(view);
    else if (this.view) this.close();
  }

  /** @param {View} view */
  #render(view) {
    const { frame, onward, other, paging } = view;
    const focused = document.activeElement;
    this.view = view;
    this.#card.show(frame, this.#play.session.drawing);
    this.#pager.show(paging?.page ?? 0, paging?.pages ?? 1);
    if (this.#pager.element.hidden) this.#foot.prepend(this.#card.key);
    else this.#card.element.append(this.#card.key);
    relabel(this.#onward, onward);
    relabel(this.#other, other);
    this.#play.setPanel("hint", this.#element);
    if (this.#element.contains(focused) && focused?.closest("[hidden]")) this.#play.board.focus();
  }
}

/**
 * @param {HTMLElement} node
 * @param {Action} [action]
 */
function relabel(node, action) {
  node.hidden = !action;
  node.textContent = action?.label ?? "";
}
