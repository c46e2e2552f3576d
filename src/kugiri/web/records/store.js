// What the browser keeps of a chart besides its save: the attempt's clock, and the first result.
// They are two entries, so that a running clock in a stale tab can never overwrite a result.

import { Emitter } from "../lib/emitter.js";
import { names, read, write } from "../lib/storage.js";

/** An attempt only ever moves down this list. */
export const STANDINGS = /** @type {const} */ (["ranked", "local", "aided", "practice"]);

/** @typedef {(typeof STANDINGS)[number]} Standing */

/**
 * @typedef {object} Kept An attempt, under `attempt:KEY`.
 * @property {1} version
 * @property {number} round 0 for the first attempt, and one more for each Replay
 * @property {Standing} standing
 * @property {string} reason names the words that explain the standing
 * @property {number} ms
 * @property {boolean} done
 */

/**
 * @typedef {object} Result A first result, under `result:KEY`.
 * @property {1} version
 * @property {string | null} chart the chart's id, if it has one
 * @property {Standing} standing
 * @property {string} reason `sending` until the server has answered
 * @property {number} ms
 * @property {number} finished when, in milliseconds since 1970
 */

const isCount = (/** @type {any} */ value) => Number.isSafeInteger(value) && value >= 0;

/** @param {any} value */
function isTimed(value) {
  const { version, standing, reason, ms } = value ?? {};
  return version === 1 && STANDINGS.includes(standing) && typeof reason === "string" && isCount(ms);
}

/**
 * @param {any} value
 * @returns {value is Kept}
 */
export function isKept(value) {
  if (!isTimed(value) || !isCount(value.round) || typeof value.done !== "boolean") return false;
  return value.round > 0 === (value.standing === "practice");
}

/**
 * @param {any} value
 * @returns {value is Result}
 */
export function isResult(value) {
  if (!isTimed(value) || value.standing === "practice") return false;
  const named = typeof value.chart === "string" && /^[a-z][a-z\d-]*$/.test(value.chart);
  return (named || value.chart === null) && Number.isSafeInteger(value.finished);
}

/** @param {string} key */
export const loadKept = (key) => read(`attempt:${key}`, isKept);

/** @type {(key: string, kept: Kept) => boolean} */
export const storeKept = (key, kept) => write(`attempt:${key}`, kept);

/**
 * The player's first result on the chart with this key, or null.
 * @param {string} key
 */
export const loadResult = (key) => read(`result:${key}`, isResult);

/**
 * `change` carries the key of a chart whose result this page has just stored.
 * @type {Emitter<{change: string}>}
 */
export const resultEvents = new Emitter();

/**
 * @param {string} key
 * @param {Result} result
 */
export function storeResult(key, result) {
  write(`result:${key}`, result);
  resultEvents.emit("change", key);
}

/**
 * Every first result, by its chart's key.
 * @returns {Map<string, Result>}
 */
export function allResults() {
  const results = new Map();
  for (const name of names("result:")) {
    const result = read(name, isResult);
    if (result) results.set(name.slice("result:".length), result);
  }
  return results;
}

/**
 * The attempt at a lower standing. It stays as it is if it stands that low already.
 * @template {Kept | Result} T
 * @param {T} attempt
 * @param {Standing} standing
 * @param {string} reason
 * @returns {T}
 */
export function lowered(attempt, standing, reason) {
  const falls = STANDINGS.indexOf(standing) > STANDINGS.indexOf(attempt.standing);
  return falls ? { ...attempt, standing, reason } : attempt;
}

/**
 * Two views of one chart's attempt, from two tabs or two browsers, made one.
 * @param {Kept} mine
 * @param {Kept} theirs
 * @returns {Kept}
 */
export function merged(mine, theirs) {
  if (mine.round !== theirs.round) return mine.round > theirs.round ? mine : theirs;
  if (mine.done || theirs.done) return mine.done ? mine : theirs;
  return { ...lowered(mine, theirs.standing, theirs.reason), ms: Math.max(mine.ms, theirs.ms) };
}
