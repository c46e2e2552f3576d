// Performs a demonstration's scenes on a session, as time is handed to it. It has no screen.

/** @import { Point, Puzzle } from "../types.js" */
/** @import { Place, Scene } from "./content.js" */
import { Session } from "../state/session.js";

const READING_MS_A_CHARACTER = 42;
const GLANCE_MS = 400;
const REACH_MS = 650;
const PRESS_MS = 260;
const DRAG_MS_A_CELL = 380;
const LINGER_MS = 1300;

/** @typedef {Point | string} Target A point of the board, or a button by its command. */

/**
 * @typedef {object} Beat
 * @property {number} ms
 * @property {Target} [to] where the pointer goes meanwhile
 * @property {boolean} [down] whether it is pressed meanwhile
 * @property {() => unknown} [done] what happens at the end
 */

/** @type {(place: Place) => Point} */
const pointOf = ([row, column]) => ({ x: column + 0.5, y: row + 0.5 });

/**
 * Every cell's centre on a path of straight lines, after its first.
 * @param {Point[]} path
 */
function cellByCell(path) {
  return path.slice(1).flatMap((to, index) => {
    const from = path[index];
    const length = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    return Array.from({ length }, (_, step) => ({
      x: from.x + Math.sign(to.x - from.x) * (step + 1),
      y: from.y + Math.sign(to.y - from.y) * (step + 1),
    }));
  });
}

export class Performance {
  /** @type {Beat[]} What is left of the scene. */
  #beats = [];
  #elapsed = 0;
  /** @type {Target | null} */
  #rest = null;
  index = 0;

  /**
   * @param {Puzzle} puzzle
   * @param {Scene[]} scenes
   */
  constructor(puzzle, scenes) {
    this.session = new Session(puzzle);
    this.scenes = scenes;
    this.seek(0, true);
  }

  get sceneOver() {
    return this.#beats.length === 0;
  }

  get lastScene() {
    return this.index === this.scenes.length - 1;
  }

  /** The pointer is `share` of its way from one target to the next. Null is off the stage. */
  get pointer() {
    const [{ to = this.#rest, ms = 0, down = false } = {}] = this.#beats;
    return { from: this.#rest, to, share: ms ? this.#elapsed / ms : 1, down };
  }

  /**
   * Goes to the start of a scene, by performing all those before it at once.
   * @param {number} index
   * @param {boolean} reading whether to wait for the caption to be read before acting
   */
  seek(index, reading) {
    this.session.clear();
    this.#rest = null;
    for (let earlier = 0; earlier < index; earlier++) {
      this.begin(earlier, false);
      this.advance(Infinity);
    }
    this.begin(index, reading);
  }

  /**
   * Begins a scene on the board as it stands.
   * @param {number} index
   * @param {boolean} reading
   */
  begin(index, reading) {
    const { caption, acts } = this.scenes[index];
    const wait = reading ? caption.length * READING_MS_A_CHARACTER : GLANCE_MS;
    this.index = index;
    this.#elapsed = 0;
    this.#beats = [{ ms: wait }, ...acts.flatMap((act) => this.#beatsOf(act))];
    if (reading) this.#beats.push({ ms: LINGER_MS });
  }

  /**
   * @param {number} ms
   * @returns {number} the time left over after the scene's end
   */
  advance(ms) {
    this.#elapsed += ms;
    while (this.#beats.length > 0 && this.#elapsed >= this.#beats[0].ms) {
      const [beat, ...later] = this.#beats;
      this.#beats = later;
      this.#elapsed -= beat.ms;
      this.#rest = beat.to ?? this.#rest;
      beat.done?.();
    }
    const spare = this.sceneOver ? this.#elapsed : 0;
    if (this.sceneOver) this.#elapsed = 0;
    return spare;
  }

  /**
   * @param {string | Place[]} act
   * @returns {Beat[]}
   */
  #beatsOf(act) {
    const { session } = this;
    if (typeof act === "string") {
      const press = { ms: PRESS_MS, down: true, done: () => session.run(act) };
      return [{ ms: REACH_MS, to: act }, press, { ms: PRESS_MS }];
    }
    const path = act.map(pointOf);
    return [
      { ms: REACH_MS, to: path[0], done: () => session.press(path[0]) },
      ...cellByCell(path).map((to) => ({
        ms: DRAG_MS_A_CELL,
        to,
        down: true,
        done: () => session.drag(to),
      })),
      { ms: PRESS_MS, down: true, done: () => session.release() },
      { ms: PRESS_MS },
    ];
  }
}
