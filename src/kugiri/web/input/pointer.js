// Mouse, touch and pen. One pointer draws; two fingers, the wheel and the middle button move the view.

/** @import { Point } from "../types.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Viewport } from "../board/viewport.js" */

/**
 * Whatever takes strokes: a session, or an editor.
 * @typedef {object} StrokeTarget
 * @property {(point: Point, alternate: boolean) => void} press
 * @property {(...points: Point[]) => void} drag
 * @property {() => void} release
 * @property {() => unknown} cancel
 * @property {{tool: string}} hand With the tool `pan`, a drag moves the view.
 */

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** With the Pan tool, a press that moves fewer pixels than this is still a tap. */
const TAP_PIXELS = 8;
const WHEEL_PIXELS_PER_DOUBLING = 400;
const PIXELS_PER_LINE = 32;

/** @param {PointerEvent[]} events */
function spread([a, b = a]) {
  return {
    clientX: (a.clientX + b.clientX) / 2,
    clientY: (a.clientY + b.clientY) / 2,
    span: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY),
  };
}

class Gesture {
  /** @type {Map<number, PointerEvent>} The latest event of each pointer that is down. */
  #down = new Map();
  /** @type {"draw" | "pan" | "view"} `pan` may yet turn out to be a tap; `view` cannot. */
  #mode = "draw";
  /** @type {PointerEvent | null} */
  #first = null;
  /** Moves the view after the pointers. */
  #follow = () => {};

  /**
   * @param {Board} board
   * @param {Viewport} viewport
   * @param {StrokeTarget} target
   */
  constructor(board, viewport, target) {
    this.board = board;
    this.viewport = viewport;
    this.target = target;
  }

  /** @param {PointerEvent} event */
  down(event) {
    // A palm that rests on the screen must not break a pen's or a mouse's stroke.
    const drawing = this.#down.size > 0 && this.#first?.pointerType !== "touch";
    if (drawing && event.pointerType === "touch") return;
    if (event.isPrimary) this.#down.clear();
    this.#down.set(event.pointerId, event);
    if (event.isTrusted) this.viewport.element.setPointerCapture(event.pointerId);
    this.board.focus();
    this.target.cancel();
    this.#takeHold();
    if (this.#down.size === 1) this.#first = event;
    if (this.#down.size > 1 || event.button === MIDDLE_BUTTON) this.#mode = "view";
    else if (this.target.hand.tool === "pan") this.#mode = "pan";
    else {
      this.#mode = "draw";
      this.target.press(this.board.pointOf(event), event.button === RIGHT_BUTTON);
    }
  }

  /** @param {PointerEvent} event */
  move(event) {
    if (!this.#down.has(event.pointerId)) return;
    this.#down.set(event.pointerId, event);
    if (this.#mode === "draw") {
      // The events that the browser merged hold the corners of a fast drag.
      const path = [...(event.getCoalescedEvents?.() ?? []), event];
      this.target.drag(...path.map((step) => this.board.pointOf(step)));
      return;
    }
    this.#follow();
    if (spread([this.#first ?? event, event]).span > TAP_PIXELS) this.#mode = "view";
  }

  /** @param {PointerEvent} event */
  up(event) {
    if (!this.#down.delete(event.pointerId)) return;
    if (this.#mode === "view") return this.#takeHold();
    const point = this.board.pointOf(event);
    if (this.#mode === "pan") this.target.press(point, false);
    else this.target.drag(point);
    this.target.release();
  }

  /** @param {PointerEvent} event */
  cancel(event) {
    if (!this.#down.delete(event.pointerId)) return;
    this.target.cancel();
    this.#takeHold();
  }

  /** Fingers report one at a time, so the view goes by where they began, not by each step. */
  #takeHold() {
    if (this.#down.size === 0) return;
    const start = spread([...this.#down.values()]);
    const bring = this.viewport.grip(start);
    this.#follow = () => {
      const now = spread([...this.#down.values()]);
      bring(now, start.span > 0 ? now.span / start.span : 1);
    };
  }
}

/**
 * @param {Board} board
 * @param {Viewport} viewport
 * @param {StrokeTarget} target
 */
export function listenToPointers(board, viewport, target) {
  const gesture = new Gesture(board, viewport, target);
  const { element } = viewport;
  element.addEventListener("pointerdown", (event) => gesture.down(event));
  element.addEventListener("pointermove", (event) => gesture.move(event));
  element.addEventListener("pointerup", (event) => gesture.up(event));
  element.addEventListener("pointercancel", (event) => gesture.cancel(event));
  // A press beside the board would take the focus from it.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  // The click that follows a last tap could land on the finish dialog, which has just appeared.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  const wheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    viewport.zoom(2 ** (-pixels / WHEEL_PIXELS_PER_DOUBLING), event);
  };
  element.addEventListener("wheel", wheel, { passive: false });
}
