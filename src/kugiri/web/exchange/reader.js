// Reading what was pasted or dropped. The engine reads every format; the page, only its own links.

/** @import { Chart, Mark } from "../types.js" */
import { textOf } from "../lib/files.js";
import { chartOfCode } from "../puzzle/charts.js";
import { decode, encode } from "../puzzle/link.js";
import { readMark } from "../puzzle/marks.js";
import { ApiError, hasServer, queued } from "../records/api.js";
import { OPEN_TEXT } from "../text/exchange.js";

/**
 * @typedef {object} Found
 * @property {number} line
 * @property {string} code
 * @property {Chart} chart the one on a shelf, if the puzzle stands there
 * @property {string[]} warnings
 * @property {Mark[]} marks a solver's
 */
/** @typedef {Found | {error: string}} Reading */

/** The server takes no larger request. */
const LARGEST_BYTES = 1_000_000;
const MOST_READINGS = 500;
const PATIENCE_MS = 120_000;
const CODE = /(?:^|#\/(?:open|edit)\/)(\d+-[a-z]+-\d+x[\w-]*)/;

/**
 * @param {string} text
 * @param {string} others what to say of a line that is no Kugiri link
 */
function readLinks(text, others) {
  const readings = text.split(/\r\n|\r|\n/).flatMap((words, index) => {
    const [line, [, code] = []] = [index + 1, CODE.exec(words.trim()) ?? []];
    if (!words.trim()) return [];
    try {
      if (!code) throw new Error(others);
      return { line, code: encode(decode(code)), warnings: [], marks: [] };
    } catch (error) {
      return { error: OPEN_TEXT.atLine(line, /** @type {Error} */ (error).message) };
    }
  });
  if (!text.split(/\s/).some((word) => CODE.test(word))) throw new Error(others);
  return { readings: readings.slice(0, MOST_READINGS), more: readings.length > MOST_READINGS };
}

/**
 * @param {Blob} source
 * @param {string} genre
 * @param {AbortSignal} signal
 */
async function readAnywhere(source, genre, signal) {
  if (!(await hasServer())) return readLinks(await textOf(source), OPEN_TEXT.linksOnly);
  try {
    const route = genre ? `read?genre=${genre}` : "read";
    return await queued(route, { body: source, signal, timeoutMs: PATIENCE_MS });
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 0)) throw error;
    return readLinks(await textOf(source), OPEN_TEXT.offline);
  }
}

/**
 * Throws an error whose message is fit to show.
 * @param {Blob} source
 * @param {string} genre for puzzles that do not name their own; may be empty
 * @param {AbortSignal} signal
 * @returns {Promise<{readings: Reading[], more: boolean}>}
 */
export async function readSource(source, genre, signal) {
  if (source.size > LARGEST_BYTES) throw new Error(OPEN_TEXT.tooLarge(LARGEST_BYTES));
  const { readings, more } = await readAnywhere(source, genre, signal);
  const complete = async (/** @type {any} */ reading) => {
    if (reading.error) return reading;
    const chart = await chartOfCode(reading.code);
    const marks = reading.marks.map((/** @type {any} */ mark) => readMark(chart.puzzle.grid, mark));
    return { ...reading, chart, marks };
  };
  return { readings: await Promise.all(readings.map(complete)), more };
}
