// A day's chart comes from the server once, and is then kept under `daily:ID` to play offline.

/** @import { Chart } from "../types.js" */
import { GENRES } from "../genres/index.js";
import { read, write } from "../lib/storage.js";
import { decode, keyOf } from "../puzzle/link.js";
import { ApiError, hasServer, queued } from "../records/api.js";
import { DAILY_TEXT } from "../text/daily.js";
import { notify } from "../ui/notice.js";
import { dayOf } from "./days.js";

/** A chart that is stored comes sooner than this. One that is being made may not. */
const QUIET_MS = 600;

/**
 * @param {any} value
 * @returns {value is {version: 1, code: string}}
 */
function isKeptChart(value) {
  try {
    return value.version === 1 && Boolean(decode(value.code));
  } catch {
    return false;
  }
}

/** @type {(id: string, code: string) => Chart} */
function chartOf(id, code) {
  const puzzle = decode(code);
  const title = DAILY_TEXT.chartTitle(GENRES[puzzle.genre].title, dayOf(id) ?? "");
  return { id, key: keyOf(puzzle), puzzle, title, level: puzzle.meta.level ?? null, shelf: null };
}

/**
 * The chart, if this browser has it.
 * @param {string} id
 */
export function keptChart(id) {
  const kept = read(`daily:${id}`, isKeptChart);
  return kept && chartOf(id, kept.code);
}

/**
 * Starts no clock. Throws an ApiError.
 * @param {string} id
 * @param {AbortSignal} [signal]
 */
export async function fetchChart(id, signal) {
  const kept = keptChart(id);
  if (kept) return kept;
  const { code } = await queued(`daily/${id.replace("-", "/")}`, { signal });
  write(`daily:${id}`, { version: 1, code });
  return chartOf(id, code);
}

/**
 * @param {string} id
 * @returns {Promise<Chart | null>}
 */
export async function findChart(id) {
  if (!dayOf(id) || !Object.hasOwn(GENRES, id.split("-")[0])) return null;
  if (!(await hasServer())) return keptChart(id);
  /** @type {HTMLElement | undefined} */
  let notice;
  const timer = setTimeout(() => {
    notice = notify(DAILY_TEXT.preparing);
  }, QUIET_MS);
  try {
    return await fetchChart(id);
  } catch (cause) {
    // An error with a cause gets a button to try again.
    throw cause instanceof ApiError && cause.passing ? new Error(cause.message, { cause }) : cause;
  } finally {
    clearTimeout(timer);
    notice?.remove();
  }
}
