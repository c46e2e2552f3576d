// The engine's explanations: where they come from, and their shape in the page.

/** @import { Answer, Cell, Mark, Puzzle } from "../types.js" */
/** @import { Grid } from "../puzzle/grid.js" */
import { encode } from "../puzzle/link.js";
import { readCells, readMark } from "../puzzle/marks.js";
import { hasServer, queued } from "../records/api.js";
import { APP_TEXT } from "../text/app.js";
import { HINT_TEXT } from "../text/hints.js";

/** @typedef {{cells: Cell[], shaded: Cell[], failed: boolean}} Way a candidate shape */
/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} level
 * @property {string} text
 * @property {Cell[]} cells where to look
 * @property {Mark[]} marks what it concludes
 * @property {Mark[]} premises the marks that it rests on
 * @property {Way[]} ways those that stand, then those that it rules out
 * @property {Step[]} chain a what-if's links, from the supposition to the contradiction
 */
/**
 * @typedef {object} Explanation
 * @property {boolean} solved whether the steps finish the puzzle
 * @property {string} text the outcome in a sentence
 * @property {Answer | null} answer null unless there is exactly one
 * @property {Step[]} steps
 */

/** @type {Map<string, Promise<string>>} Kept as text: most visits never ask for a hint. */
const files = new Map();

/**
 * @param {Grid} grid
 * @param {any} json
 * @returns {Step}
 */
export function readStep(grid, json) {
  /** @type {(list: any[], failed: boolean) => Way[]} */
  const ways = (list, failed) =>
    list.map((way) => ({
      cells: readCells(grid, way.cells),
      shaded: readCells(grid, way.shaded),
      failed,
    }));
  const marks = (/** @type {any[]} */ list) => list.map((mark) => readMark(grid, mark));
  return {
    title: json.title,
    level: json.level,
    text: json.text,
    cells: readCells(grid, json.cells),
    marks: marks(json.marks),
    premises: marks(json.premises),
    ways: [...ways(json.ways, false), ...ways(json.ruled_out, true)],
    chain: json.chain.map((/** @type {any} */ link) => readStep(grid, link)),
  };
}

/**
 * @param {Grid} grid
 * @param {any} json
 * @returns {Explanation}
 */
export function readExplanation(grid, { solved, text, answer, steps }) {
  const read = steps.map((/** @type {any} */ step) => readStep(grid, step));
  return { solved, text, answer: answer?.flat() ?? null, steps: read };
}

/**
 * The text of `data/NAME.json`. A failure is not remembered, so the next call tries again.
 * @param {string} name
 */
export function dataFile(name) {
  const loading =
    files.get(name) ??
    fetch(new URL(`../data/${name}.json`, import.meta.url), { priority: "low" })
      .then((response) => (response.ok ? response.text() : Promise.reject(response.status)))
      .catch((cause) => {
        files.delete(name);
        throw new Error(APP_TEXT.unreachable, { cause });
      });
  files.set(name, loading);
  return loading;
}

/**
 * A shelf chart's steps come with the game; any other puzzle's come from the server.
 * Throws an error whose message is fit to show.
 * @param {{puzzle: Puzzle, id?: string | null, shelf?: string | null}} chart
 * @param {AbortSignal} signal
 */
export async function explanationOf({ puzzle, id, shelf }, signal) {
  if (id && shelf) {
    return readExplanation(puzzle.grid, JSON.parse(await dataFile(`steps/${shelf}`))[id]);
  }
  if (!(await hasServer())) throw new Error(HINT_TEXT.noServer);
  const body = { puzzle: encode({ ...puzzle, meta: {} }) };
  return readExplanation(puzzle.grid, await queued("explain", { body, signal }));
}
