// What a demonstration looks like: the board, a copy of its buttons, and the pointer over them.

/** @import { Point } from "../types.js" */
/** @import { Performance, Target } from "./performance.js" */
import { Board } from "../board/board.js";
import { outline } from "../board/paths.js";
import { el, svg } from "../lib/dom.js";
import { WATCH_TEXT } from "../text/learn.js";
import { PLAY_TEXT } from "../text/play.js";
import { ICONS, icon, seal } from "../ui/icons.js";

const ARROW = "M2 2v19l5-4.6 3.4 7.6 3.4-1.5-3.4-7.4H17z";

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Stage {
  #performance;
  #board;
  /** @type {Map<string, HTMLElement>} By command. They only show what the pointer presses. */
  #buttons;
  #pointer = el(
    "div",
    { class: "demo-pointer" },
    svg("svg", { viewBox: "0 0 26 26" }, svg("path", { d: ARROW })),
  );

  /** @param {Performance} performance */
  constructor(performance) {
    const { puzzle, genre } = performance.session;
    const undo = { name: "undo", label: PLAY_TEXT.commands.undo, icon: ICONS.undo };
    const faces = [...genre.tools, undo];
    this.#performance = performance;
    this.#board = new Board(puzzle, { label: WATCH_TEXT.board(genre.title) });
    this.#buttons = new Map(
      faces.map((face) => [face.name, el("span", {}, icon(face.icon), face.label)]),
    );
    this.#pointer.ariaHidden = "true";
    this.#board.element.append(seal());
    this.element = el(
      "div",
      { class: "demo-stage" },
      this.#board.element,
      el("div", { class: "demo-tools", "aria-hidden": "true" }, ...this.#buttons.values()),
      this.#pointer,
    );
  }

  draw() {
    const { session, scenes, index, pointer } = this.#performance;
    const { grid } = session.puzzle;
    const looks = (scenes[index].look ?? []).map(([row, column]) => ({
      look: "look",
      d: outline(grid, [row * grid.width + column], 12, 16),
    }));
    this.#board.draw({ ...session.picture(), cursor: null });
    this.#board.overlay("look", session.solved ? [] : looks);
    this.element.classList.toggle("done", session.solved);
    for (const [name, button] of this.#buttons) {
      button.classList.toggle(
        "chosen",
        name === session.hand.tool || (pointer.down && pointer.to === name),
      );
    }
    this.#movePointer();
  }

  #movePointer() {
    const { from, to, share, down } = this.#performance.pointer;
    const [start, end] = [this.#locate(from), this.#locate(to)];
    // A drag keeps an even pace across its cells, and a reach slows at both ends.
    const eased = down ? share : share * share * (3 - 2 * share);
    const along = prefersStillness() ? 0 : eased;
    this.#pointer.style.left = `${100 * (start.x + (end.x - start.x) * along)}%`;
    this.#pointer.style.top = `${100 * (start.y + (end.y - start.y) * along)}%`;
    this.#pointer.classList.toggle("down", down);
    this.#pointer.hidden = to === null || this.#performance.lastScene;
  }

  /**
   * In shares of the stage, so that a paused pointer keeps its place when the screen turns.
   * @param {Target | null} target
   * @returns {Point}
   */
  #locate(target) {
    if (target === null) return { x: 0.9, y: 0.9 };
    const { grid } = this.#board.puzzle;
    const [node, x, y] =
      typeof target === "string"
        ? [this.#buttons.get(target) ?? this.element, 0.6, 0.5]
        : [this.#board.element, target.x / grid.width, target.y / grid.height];
    const [stage, box] = [this.element.getBoundingClientRect(), node.getBoundingClientRect()];
    return {
      x: (box.left + x * box.width - stage.left) / stage.width,
      y: (box.top + y * box.height - stage.top) / stage.height,
    };
  }
}
