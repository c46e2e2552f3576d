/** @import { Answer } from "../types.js" */
/** @import { Play } from "../play/play.js" */
import { el } from "../lib/dom.js";
import { firstResult, formatTime, keepResult } from "./results.js";

const TICK_MS = 250;

/** One sitting at a chart: its clock and its standing. It ends with `play.signal`. */
export class Attempt {
  #began = performance.now();
  /** @type {number | null} */
  #time;
  #clock = el("span", { class: "clock", role: "timer" });
  #standing = el("span", { id: "standing" });

  /** @param {Play} play its chart, session and signal are ready */
  constructor(play) {
    this.chart = play.chart;
    const first = firstResult(play.chart.key);
    this.#time = play.session.solved ? (first?.time ?? 0) : null;
    this.#standing.textContent = first && !play.session.solved ? "Practice" : "Local only";
    /** The clock and the standing, for the play screen's status line. */
    this.element = el("div", { class: "attempt" }, this.#clock, this.#standing);
    const timer = setInterval(() => this.#show(), TICK_MS);
    play.signal.addEventListener("abort", () => clearInterval(timer));
    this.#show();
  }

  /**
   * A move in this tab finished the chart.
   * @param {Answer} _answer
   */
  finish(_answer) {
    this.#time = performance.now() - this.#began;
    keepResult(this.chart.key, this.#time);
    this.#show();
  }

  /** The board is about to be cleared for another go. */
  replay() {
    this.#began = performance.now();
    this.#time = null;
    this.#standing.textContent = "Practice";
  }

  /** To be awaited before any aid: whether the player agrees to it. */
  async aid() {
    if (this.#standing.textContent !== "Practice") this.#standing.textContent = "Aided";
    return true;
  }

  /** The body of the finish dialog. */
  summary() {
    return el("p", { class: "finish-time" }, formatTime(this.#time ?? 0));
  }

  #show() {
    this.#clock.textContent = formatTime(this.#time ?? performance.now() - this.#began);
  }
}
