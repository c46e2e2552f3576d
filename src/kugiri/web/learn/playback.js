/** @import { Performance } from "./performance.js" */
import { Emitter } from "../lib/emitter.js";

/** @typedef {{change: null}} PlaybackEvents */

/**
 * Gives a performance its time: on and on, one scene at a time, or not at all.
 * @extends {Emitter<PlaybackEvents>}
 */
export class Playback extends Emitter {
  #performance;
  /** @type {"playing" | "stepping" | "paused"} */
  #mode = "paused";
  #frame = 0;
  #last = 0;

  /** @param {Performance} performance */
  constructor(performance) {
    super();
    this.#performance = performance;
  }

  get playing() {
    return this.#mode === "playing";
  }

  play() {
    if (this.#performance.lastScene) this.replay();
    else this.#run("playing");
  }

  pause() {
    this.#run("paused");
  }

  replay() {
    this.#performance.seek(0, true);
    this.#run("playing");
  }

  /**
   * Performs a neighbouring scene, and rests at its end.
   * @param {1 | -1} way
   */
  step(way) {
    const { index, scenes } = this.#performance;
    if (!(index + way in scenes)) return;
    this.#performance.seek(index + way, false);
    this.#run("stepping");
  }

  /** @param {"playing" | "stepping" | "paused"} mode */
  #run(mode) {
    cancelAnimationFrame(this.#frame);
    this.#mode = mode;
    this.#last = performance.now();
    if (mode !== "paused") this.#frame = requestAnimationFrame(() => this.#tick());
    this.emit("change", null);
  }

  #tick() {
    const show = this.#performance;
    let spare = show.advance(performance.now() - this.#last);
    while (this.playing && show.sceneOver && !show.lastScene) {
      show.begin(show.index + 1, true);
      spare = show.advance(spare);
    }
    this.#run(show.sceneOver || show.lastScene ? "paused" : this.#mode);
  }
}
