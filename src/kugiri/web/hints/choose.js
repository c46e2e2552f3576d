// Picks the step to offer from those of the engine. It deduces nothing itself.

/** @import { Answer, Mark, Puzzle } from "../types.js" */
/** @import { History } from "../state/history.js" */
/** @import { Step } from "./steps.js" */
import { GENRES } from "../genres/index.js";
import { drawnMarks, knownMarks, markKey } from "../puzzle/marks.js";
import { LEVEL_TEXT } from "../text/app.js";
import { inked } from "./mistakes.js";

/**
 * @typedef {object} Offer
 * @property {Step} step
 * @property {Step[]} lead the earlier steps that give the undrawn helper marks on which it rests
 * @property {Mark[]} marks what its move draws
 */

const LEVELS = Object.keys(LEVEL_TEXT);
/** A player whose own last moves, so many, hold no helper mark plainly works without them. */
const HABIT_MOVES = 10;

/**
 * @param {Step} step
 * @param {ReadonlySet<string>} known
 */
export function freshMarks(step, known) {
  return step.marks.filter((mark) => !known.has(markKey(mark)));
}

/**
 * The steps whose marks a missing required mark needs, directly or through premises.
 * @param {Step[]} steps
 * @param {ReadonlySet<string>} required
 * @param {ReadonlySet<string>} known
 */
function neededSteps(steps, required, known) {
  const wanted = new Set(required);
  const needed = [];
  for (const step of steps.toReversed()) {
    if (!freshMarks(step, known).some((mark) => wanted.has(markKey(mark)))) continue;
    for (const mark of step.premises) wanted.add(markKey(mark));
    needed.push(step);
  }
  return needed.reverse();
}

/**
 * The lowest level comes first, then the least to take in. Ties keep the engine's order.
 * @param {Offer} a
 * @param {Offer} b
 */
function bySimplicity(a, b) {
  const level = (/** @type {Offer} */ { step }) => LEVELS.indexOf(step.level);
  const load = (/** @type {Offer} */ { step, lead }) =>
    lead.length + step.ways.length + step.chain.length;
  return level(a) - level(b) || load(a) - load(b);
}

/** Follows one player through one puzzle, and remembers which marks it has explained to them. */
export class Guide {
  #puzzle;
  #steps;
  #required;
  /** @type {Set<string>} */
  #shown = new Set();

  /**
   * @param {Puzzle} puzzle
   * @param {{answer: Answer, steps: Step[]}} explanation
   */
  constructor(puzzle, { answer, steps }) {
    this.#puzzle = puzzle;
    this.#steps = steps;
    this.#required = new Set(GENRES[puzzle.genre].marksOf(puzzle, answer).map(markKey));
  }

  /** @param {Mark[]} marks not yet drawn; the player has seen their reason */
  explained(marks) {
    for (const mark of marks) this.#shown.add(markKey(mark));
  }

  /**
   * The simplest step that holds on a board without mistakes; null if the engine has no more.
   * @param {Pick<History, "drawing" | "moves" | "position">} history
   * @returns {Offer | null}
   */
  offer(history) {
    const known = knownMarks(this.#puzzle, history.drawing);
    const plain = this.#worksPlainly(history);
    /** @type {Map<string, Step[]>} Each helper mark that is taken as read, with its steps. */
    const granted = new Map();
    const offers = [];
    for (const step of neededSteps(this.#steps, this.#required, known)) {
      const lacking = step.premises.map(markKey).filter((key) => !known.has(key));
      if (!lacking.every((key) => granted.has(key))) continue;
      const lead = [...new Set(lacking.flatMap((key) => granted.get(key) ?? []))];
      const fresh = freshMarks(step, known);
      const required = fresh.filter((mark) => this.#isRequired(mark));
      if (required.length === 0 && this.#goesWithoutSaying(step, fresh, plain)) {
        for (const mark of fresh) granted.set(markKey(mark), [...lead, step]);
      } else offers.push({ step, lead, marks: plain && required.length > 0 ? required : fresh });
    }
    return offers.sort(bySimplicity)[0] ?? null;
  }

  /** @param {Mark} mark */
  #isRequired(mark) {
    return this.#required.has(markKey(mark));
  }

  /**
   * Whether a step that would add only helper marks can be passed over on the way to another.
   * A harder one that the player has neither seen nor begun is the very thing they are stuck on,
   * so it is a hint of its own even for someone who draws no helper marks.
   * @param {Step} step
   * @param {Mark[]} fresh
   * @param {boolean} plain
   */
  #goesWithoutSaying(step, fresh, plain) {
    if (fresh.every((mark) => this.#shown.has(markKey(mark)))) return true;
    return plain && (step.level === LEVELS[0] || fresh.length < step.marks.length);
  }

  /** @param {Pick<History, "moves" | "position">} history */
  #worksPlainly({ moves, position }) {
    const kinds = new Set([...this.#required].map((key) => key.split(" ")[0]));
    const own = moves
      .slice(0, position)
      .map((move) => drawnMarks(inked(move)).filter((mark) => !this.#shown.has(markKey(mark))))
      .filter((marks) => marks.length > 0)
      .slice(-HABIT_MOVES);
    return own.length > 0 && own.flat().every(({ kind }) => kinds.has(kind));
  }
}
