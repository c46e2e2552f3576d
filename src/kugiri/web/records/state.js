// The state machine of an attempt: its standing, and when its clock runs.

/** @import { Answer, Chart } from "../types.js" */
/** @import { Kept, Result, Standing } from "./store.js" */
import { Emitter } from "../lib/emitter.js";
import { storageEvents } from "../lib/storage.js";
import { answerRows } from "../puzzle/marks.js";
import { hasSave } from "../state/saves.js";
import { clockEvents, now } from "./clock.js";
import { sendFinish, sendStart, settle } from "./ranking.js";
import {
  loadKept,
  loadResult,
  lowered,
  merged,
  resultEvents,
  storeKept,
  storeResult,
} from "./store.js";

/**
 * @typedef {object} AttemptEvents
 * @property {null} change The standing, the pause or the finish may differ. Not sent as time passes.
 */

/** @type {Kept} */
const FIRST = { version: 1, round: 0, standing: "ranked", reason: "first", ms: 0, done: false };

/**
 * The attempts that this page has touched. A Ranked one goes on after its screen is left.
 * @type {Map<string, AttemptState>}
 */
const attempts = new Map();

/**
 * The one attempt at a chart. Asking for it starts nothing.
 * @param {Chart} chart
 */
export function stateOf(chart) {
  const attempt = attempts.get(chart.key) ?? new AttemptState(chart);
  attempts.set(chart.key, attempt);
  return attempt;
}

/**
 * Kept in storage, and shared with other tabs through it.
 * @extends {Emitter<AttemptEvents>}
 */
export class AttemptState extends Emitter {
  #kept = FIRST;
  /** The reading of the page's clock up to which `#kept.ms` counts. */
  #counted = now();
  /** Whether this page began the attempt. Only then can it vouch that it is unbroken. */
  #began = false;
  #screens = 0;
  /** @type {Promise<unknown>} */
  #started = Promise.resolve();
  paused = false;

  /** @param {Chart} chart */
  constructor(chart) {
    super();
    this.chart = chart;
    this.#catchUp();
    clockEvents.on("tick", () => this.#tick());
    clockEvents.on("break", (reason) => this.#running && this.lower("local", reason));
    storageEvents.on("change", (name) => name.endsWith(`:${chart.key}`) && this.refresh());
    resultEvents.on("change", (key) => key === chart.key && this.refresh());
  }

  get standing() {
    return this.#kept.standing;
  }

  /** Names the words that explain the standing. */
  get reason() {
    return this.#kept.reason;
  }

  get done() {
    return this.#kept.done;
  }

  /** The time on the clock. */
  get ms() {
    this.#count();
    return Math.round(this.#kept.ms);
  }

  get #running() {
    const ranked = this.#began && this.standing === "ranked";
    return !this.done && !this.paused && (ranked || this.#screens > 0);
  }

  /**
   * The chart is on screen, until `signal` aborts. The first time, this starts the first attempt.
   * @param {boolean} solved whether its saved drawing is finished
   * @param {AbortSignal} signal
   */
  open(solved, signal) {
    this.#catchUp();
    // A finished clock without its result means that the result was damaged, so it is made again.
    if (this.done && this.#kept.round === 0 && !loadResult(this.chart.key)) this.#keepResult();
    if (this.done && !solved) this.replay();
    if (!this.#began) this.#begin();
    this.#change(() => this.#screens++);
    signal.addEventListener("abort", () =>
      this.#change(() => {
        this.#screens--;
        this.paused = false;
      }),
    );
    // A finished drawing may have outlived both.
    if (solved) this.finish(null);
  }

  /**
   * @param {Standing} standing
   * @param {string} reason
   */
  lower(standing, reason) {
    this.#change(() => {
      if (!this.done) this.#kept = lowered(this.#kept, standing, reason);
    });
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    if (paused) this.lower("local", "paused");
    this.#change(() => {
      this.paused = paused && !this.done;
    });
  }

  /**
   * Stops the clock. The result is stored before the server hears of it, so nothing can lose it.
   * @param {Answer | null} answer null if there is none to send
   */
  finish(answer) {
    if (!answer) this.lower("local", "again");
    this.#catchUp();
    if (this.done) return;
    const result = this.#kept.round === 0 && this.#keepResult();
    this.#change(() => {
      this.#kept = { ...this.#kept, done: true };
      this.paused = false;
    });
    if (result && answer && result.reason === "sending") this.#send(answer, result);
  }

  /** Begins a Practice attempt at a finished chart. */
  replay() {
    this.#change(() => {
      const round = this.#kept.round + 1;
      if (this.done) this.#kept = { ...FIRST, round, standing: "practice", reason: "replay" };
    });
  }

  /** Takes in what another tab or an import has stored. */
  refresh() {
    this.#catchUp();
    this.emit("change", null);
  }

  #begin() {
    const { id, key } = this.chart;
    this.#began = true;
    if (loadResult(key)) settle(key);
    else if (loadKept(key) || hasSave(key)) this.lower("local", "again");
    else if (!id) this.lower("local", "unlisted");
    else this.#started = sendStart(id).then((reason) => reason && this.#unranked(reason));
  }

  #keepResult() {
    const { ms, standing, chart } = this;
    const reason = standing === "ranked" ? "sending" : this.reason;
    /** @type {Result} */
    const result = { version: 1, chart: chart.id, standing, reason, ms, finished: Date.now() };
    storeResult(chart.key, result);
    return result;
  }

  /**
   * A start can fail after a very quick finish, which then falls with it.
   * @param {string} reason
   */
  #unranked(reason) {
    const result = loadResult(this.chart.key);
    if (result?.reason === "sending") storeResult(this.chart.key, lowered(result, "local", reason));
    this.lower("local", reason);
  }

  /**
   * @param {Answer} answer
   * @param {Result} result
   */
  async #send(answer, result) {
    const { id, key, puzzle } = this.chart;
    await this.#started;
    if (!id || loadResult(key)?.reason !== "sending") return;
    storeResult(key, { ...result, ...(await sendFinish(id, answerRows(puzzle.grid, answer))) });
  }

  #count() {
    // Reading the clock may lower the standing, and come back here before it returns.
    const reading = now();
    if (this.#running) this.#kept = { ...this.#kept, ms: this.#kept.ms + reading - this.#counted };
    this.#counted = reading;
  }

  #catchUp() {
    this.#count();
    const own = this.#kept;
    const next = merged(own, loadKept(this.chart.key) ?? own);
    // A hidden tab adds its absence on return, so taking another tab's time now would count it twice.
    const waits = document.hidden && this.#running && next.round === own.round && !next.done;
    this.#kept = waits ? { ...next, ms: own.ms } : next;
    const result = next.round === 0 && loadResult(this.chart.key);
    if (!result) return;
    const { standing, reason, ms } = result;
    this.#kept = { ...FIRST, standing, reason, ms, done: true };
  }

  #store() {
    const own = { ...this.#kept, ms: Math.round(this.#kept.ms) };
    storeKept(this.chart.key, merged(own, loadKept(this.chart.key) ?? own));
  }

  #tick() {
    if (!this.#running) return;
    this.#catchUp();
    this.#store();
  }

  /**
   * Every change begins from what all tabs know, and is stored at once.
   * @param {() => unknown} alter
   */
  #change(alter) {
    this.#catchUp();
    alter();
    this.#store();
    this.emit("change", null);
  }
}
