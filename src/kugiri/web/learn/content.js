// What a genre brings to the lessons. It stands in the genre's own folder, and loads on demand.

import { loadStyles } from "../lib/styles.js";
import { loadAtlas } from "../puzzle/charts.js";
import { APP_TEXT } from "../text/app.js";

/**
 * A small board with an answer drawn on it. Rows are separated by `/`, a character a cell.
 * @typedef {object} Figure
 * @property {string} clues as in the text format
 * @property {string} answer a letter for each region, in capitals to outline it; `#` for a cell
 *   that is in none, or `*` to tick that cell as counted
 * @property {string} caption
 * @property {string} [breaks] the rule, where the answer is wrong
 */

/**
 * @typedef {object} Topic
 * @property {string} title
 * @property {string} text
 * @property {Figure[]} [figures]
 */

/**
 * @typedef {object} Lesson
 * @property {string} goal
 * @property {Topic[]} rules
 * @property {string} ending
 * @property {Topic[]} tips
 * @property {Topic[]} questions
 * @property {string} origin who invented the rules, and what the name means
 */

/** @typedef {[row: number, column: number]} Place From 0. A half names the edge between two. */

/**
 * @typedef {object} Scene
 * @property {string} caption
 * @property {Place[]} [look] the cells that the caption speaks of
 * @property {(string | Place[])[]} acts each a button's command, or a stroke: one place is a tap
 */

/** @typedef {{clues: string, scenes: Scene[]}} Demonstration */

/** @param {unknown} cause */
function unreachable(cause) {
  throw new Error(APP_TEXT.unreachable, { cause });
}

/**
 * @param {string} genre
 * @returns {Promise<Lesson>}
 */
export async function loadLesson(genre) {
  return (await import(`../genres/${genre}/lesson.js`).catch(unreachable)).LESSON;
}

/**
 * @param {string} genre
 * @returns {Promise<Demonstration>}
 */
export async function loadDemonstration(genre) {
  return (await import(`../genres/${genre}/demonstration.js`).catch(unreachable)).DEMONSTRATION;
}

/**
 * Loads what every lesson's screen needs, and returns the atlas.
 * @param {string[]} styles the screen's own
 */
export async function prepare(...styles) {
  const [atlas] = await Promise.all([loadAtlas(), ...["tabs", "learn", ...styles].map(loadStyles)]);
  return atlas;
}
