/** @import { Binding, Chart, Picture } from "../types.js" */
/** @import { Face } from "../ui/button.js" */
/** @import { MenuItem } from "../ui/menu.js" */
import { Board } from "../board/board.js";
import { Viewport } from "../board/viewport.js";
import { el } from "../lib/dom.js";
import { Emitter } from "../lib/emitter.js";
import { Attempt } from "../records/attempt.js";
import { setting } from "../settings/settings.js";
import { History } from "../state/history.js";
import { loadSave } from "../state/saves.js";
import { Session } from "../state/session.js";
import { PLAY_TEXT } from "../text/play.js";
import { button } from "../ui/button.js";

/** @typedef {Binding & {run?: () => unknown}} Command without `run` it goes to the session */
/** @typedef {{command: string}} PlayEvents */

/**
 * Each play screen as it opens, for listeners that outlast it.
 * @type {Emitter<{open: Play}>}
 */
export const playEvents = new Emitter();

/**
 * The play screen as its features see it. Moves and their events are the session's.
 * @extends {Emitter<PlayEvents>}
 */
export class Play extends Emitter {
  /** @type {Command[]} A later one takes a key or a button from an earlier one. */
  commands = [];
  /** @type {MenuItem[]} */
  menu = [];
  /** @type {(() => HTMLElement | null)[]} Each gives a part of the finish dialog as it opens. */
  finishParts = [];
  /** The places that features fill. */
  slots = {
    status: el("div", { class: "status" }),
    message: el("p", { class: "message" }),
    panels: el("div", { class: "panels" }),
    tools: el("div", { class: "tools", role: "group", "aria-label": PLAY_TEXT.tools }),
    actions: el("div", { class: "actions fifths", role: "group", "aria-label": PLAY_TEXT.actions }),
    result: el("div", { class: "result" }),
    cover: el("div", { class: "cover" }),
  };
  /** @type {Map<string, HTMLElement>} */
  #panels = new Map();
  /** @type {Picture | null} */
  #exhibit = null;

  /**
   * @param {Chart} chart
   * @param {AbortSignal} signal aborts when the player leaves
   */
  constructor(chart, signal) {
    super();
    const { puzzle, key } = chart;
    this.chart = chart;
    this.signal = signal;
    this.session = new Session(puzzle, new History(loadSave(key)));
    const label = PLAY_TEXT.board(this.session.genre.title, puzzle.grid);
    this.board = new Board(puzzle, { label, interactive: true });
    this.viewport = new Viewport(this.board, signal);
    /** @type {Attempt} */
    this.attempt = new Attempt(this);
  }

  /** The finish dialog while it is open. One that has closed stays in the document a moment longer. */
  get finishDialog() {
    return [...this.slots.result.querySelectorAll("dialog")].find((dialog) => dialog.open);
  }

  get covered() {
    return this.slots.cover.hasChildNodes();
  }

  /**
   * Runs a command by name, as its key or button would.
   * @param {string} name
   */
  run(name) {
    if (this.covered && !["back", "settings", "menu", "pause"].includes(name)) return;
    this.emit("command", name);
    const own = this.commands.findLast((command) => command.name === name && command.run);
    if (own?.run) own.run();
    else this.session.run(name);
  }

  /**
   * Adds a button that runs a command.
   * @param {Face & {command: string}} options
   * @param {HTMLElement} [slot]
   */
  addButton({ command, ...face }, slot = this.slots.actions) {
    const onPress = () => {
      // A tool is chosen to be used.
      if (slot === this.slots.tools) this.board.focus();
      this.run(command);
    };
    return slot.appendChild(button({ look: "stacked", ...face, onPress }));
  }

  /**
   * Shows a panel next to the board in place of the last one of that name.
   * @param {string} name
   * @param {HTMLElement | null} panel null removes it
   */
  setPanel(name, panel) {
    const old = this.#panels.get(name);
    if (old === panel) return;
    const hadFocus = old?.contains(document.activeElement);
    old?.remove();
    this.#panels.delete(name);
    if (panel) this.#panels.set(name, this.slots.panels.appendChild(panel));
    if (hadFocus) this.board.focus();
  }

  /**
   * Hides the board behind something else, and stops all moves meanwhile.
   * @param {HTMLElement | null} content null shows the board again
   */
  cover(content) {
    this.session.cancel();
    this.slots.cover.replaceChildren(...(content ? [content] : []));
    for (const part of [
      this.viewport.element,
      this.slots.tools,
      this.slots.actions,
      this.slots.panels,
    ]) {
      part.inert = content !== null;
    }
    if (!content) this.board.focus();
  }

  /**
   * Shows a picture in place of the player's drawing, as a walk-through does.
   * @param {Picture | null} picture null goes back to the drawing
   */
  exhibit(picture) {
    this.#exhibit = picture;
    this.draw();
  }

  draw() {
    const picture = this.#exhibit ?? this.session.picture();
    this.board.draw(this.#exhibit || setting("errors") ? picture : { ...picture, errors: [] });
  }
}
