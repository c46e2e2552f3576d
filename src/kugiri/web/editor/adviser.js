// What the engine says of the puzzle in the editor. Replies are filed under the puzzle that they
// are about, and only the present puzzle's file is ever shown, so a late one can do no harm.

/** @import { Answer, Cell, Mark, Puzzle } from "../types.js" */
import { Emitter } from "../lib/emitter.js";
import { decode, keyOf } from "../puzzle/link.js";
import { readCells, readMark } from "../puzzle/marks.js";
import { queued } from "../records/api.js";

/**
 * @typedef {object} Replies
 * @property {{status: string, answers: Answer[]}} verdict
 * @property {string | null} level
 * @property {Mark[]} shared
 * @property {{cells: Cell[], text: string}} conflict
 * @property {{puzzle: Puzzle, unique: boolean, text: string} | null} suggestion
 * @property {Cell[]} redundant
 * @property {object} steps as the engine sends them, for the walk-through to read
 */
/** @typedef {keyof Replies} Topic */
/** @typedef {Partial<Replies> & {failed: Partial<Record<Topic, string>>}} Findings */

/** @type {{[T in Topic]: (json: any, puzzle: Puzzle) => Replies[T]}} */
const READERS = {
  verdict: ({ status, answer, other }) => ({
    status,
    answers: [answer, other].filter(Boolean).map((rows) => rows.flat()),
  }),
  level: ({ level }) => level,
  shared: ({ marks }, { grid }) => marks.map((/** @type {any} */ mark) => readMark(grid, mark)),
  conflict: ({ cells, text }, { grid }) => ({ cells: readCells(grid, cells), text }),
  suggestion: ({ suggestion: found }) => found && { ...found, puzzle: decode(found.code) },
  redundant: ({ cells }, { grid }) => readCells(grid, cells),
  steps: (json) => json,
};
/** @type {Partial<Record<Topic, string>>} The other topics are under `advice/`. */
const ROUTES = { verdict: "solve", steps: "explain" };
/** @type {Record<string, Topic>} What is asked unbidden after each verdict. */
const FOLLOW_UPS = { unique: "level", multiple: "shared", none: "conflict" };

const SETTLE_MS = 120;
/** Cancelling costs the server a worker, so work that is about to end anyway is let be. */
const GRACE_MS = 1500;
const PATIENCE_MS = 90_000;
const REMEMBERED = 100;

/** @typedef {{change: Topic}} AdviserEvents */

/** @extends {Emitter<AdviserEvents>} */
export class Adviser extends Emitter {
  /** @type {Map<string, Findings>} By key, so that Undo has its verdict at once. */
  #files = new Map();
  /** @type {Puzzle | null} */
  #puzzle = null;
  #key = "";
  #timer = 0;
  #work = new AbortController();
  #outdated = new AbortController();
  /** @type {Set<Topic>} */
  #waiting = new Set();
  /** @type {Findings} */
  findings = { failed: {} };

  /** @param {Puzzle | null} puzzle null while there is nothing to judge */
  consider(puzzle) {
    const key = puzzle ? keyOf(puzzle) : "";
    if (key === this.#key) return;
    this.#retire();
    this.#puzzle = puzzle;
    this.#key = key;
    this.findings = this.#files.get(key) ?? { failed: {} };
    this.findings.failed = {};
    this.#files.set(key, this.findings);
    for (const old of [...this.#files.keys()].slice(0, -REMEMBERED)) this.#files.delete(old);
    if (puzzle) this.#timer = setTimeout(() => this.judge(), SETTLE_MS);
  }

  /** Asks for what is missing of the verdict and its follow-up. */
  async judge() {
    const { findings } = this;
    await this.ask("verdict");
    const next = FOLLOW_UPS[findings.verdict?.status ?? ""];
    if (next && findings === this.findings) await this.ask(next);
  }

  /** Whether the verdict, its follow-up and whatever else was asked have come or failed. */
  get settled() {
    const { verdict, failed } = this.findings;
    const topic = verdict ? FOLLOW_UPS[verdict.status] : "verdict";
    const answered = !topic || topic in this.findings || topic in failed;
    return !this.#puzzle || (answered && this.#waiting.size === 0);
  }

  /** @param {Topic} topic */
  awaits(topic) {
    return this.#waiting.has(topic);
  }

  /** @param {Topic} topic */
  async ask(topic) {
    const [puzzle, waiting, findings] = [this.#puzzle, this.#waiting, this.findings];
    if (!puzzle || topic in findings || waiting.has(topic)) return;
    const { signal } = this.#work;
    const route = ROUTES[topic] ?? `advice/${topic}`;
    const call = { body: { puzzle: this.#key }, signal, timeoutMs: PATIENCE_MS };
    waiting.add(topic);
    delete findings.failed[topic];
    try {
      Object.assign(findings, { [topic]: READERS[topic](await queued(route, call), puzzle) });
    } catch (error) {
      if (waiting === this.#waiting) findings.failed[topic] = /** @type {Error} */ (error).message;
    }
    waiting.delete(topic);
    if (findings === this.findings) this.emit("change", topic);
  }

  /** At most one outdated puzzle keeps the server busy, and not for long. */
  #retire() {
    clearTimeout(this.#timer);
    if (this.#waiting.size === 0) return;
    const work = this.#work;
    this.#outdated.abort();
    this.#outdated = work;
    setTimeout(() => work.abort(), GRACE_MS);
    this.#work = new AbortController();
    this.#waiting = new Set();
  }
}
