// Finds charts: on the shelves, from other sources by id, or in a link.

/** @import { Atlas, Chart, Shelf } from "../types.js" */
import { parts } from "../app/parts.js";
import { GENRES } from "../genres/index.js";
import { APP_TEXT } from "../text/app.js";
import { decode, keyOf } from "./link.js";

/** @typedef {{id: string, level: string, code: string}} ListedChart */
/** @typedef {Omit<Shelf, "charts"> & {charts: ListedChart[]}} ListedShelf */

/** @type {Promise<Atlas> | null} */
let loading = null;

/**
 * A chart's number within its game: 7 for `sashigane-007`.
 * @param {string} id
 */
export function numberOf(id) {
  return Number(id.slice(id.lastIndexOf("-") + 1));
}

/**
 * @param {ListedShelf} shelf
 * @param {ListedChart} listed
 * @returns {Chart}
 */
function shelfChart(shelf, { id, level, code }) {
  return {
    id,
    key: code.split("-", 4).join("-"),
    title: `${GENRES[shelf.genre].title} ${numberOf(id)}`,
    level,
    shelf: shelf.id,
    // Decoded on demand: opening one chart should not pay for all the others.
    get puzzle() {
      return Object.defineProperty(this, "puzzle", { value: decode(code) }).puzzle;
    },
  };
}

/** @returns {Promise<Atlas>} */
async function fetchAtlas() {
  const response = await fetch(new URL("../data/atlas.json", import.meta.url));
  /** @type {{server: boolean, shelves: ListedShelf[]}} */
  const { server, shelves } = await response.json();
  const open = (/** @type {ListedShelf} */ shelf) => ({
    ...shelf,
    charts: shelf.charts.map((listed) => shelfChart(shelf, listed)),
  });
  return { server, shelves: shelves.map(open) };
}

export function loadAtlas() {
  loading ??= fetchAtlas().catch((cause) => {
    loading = null;
    throw new Error(APP_TEXT.unreachable, { cause });
  });
  return loading;
}

export async function shelfCharts() {
  return (await loadAtlas()).shelves.flatMap((shelf) => shelf.charts);
}

/**
 * @param {string} id
 * @returns {Promise<Chart>}
 */
export async function findChart(id) {
  const source = parts.chartSources.find(({ ids }) => ids.test(id));
  const chart = source
    ? await (await source.load()).findChart(id)
    : (await shelfCharts()).find((candidate) => candidate.id === id);
  if (!chart) throw new Error(APP_TEXT.noChart(id));
  return chart;
}

/**
 * A link to a puzzle that stands on a shelf opens that chart, so it is no way round the clock.
 * @param {string} code
 * @returns {Promise<Chart>}
 */
export async function chartOfCode(code) {
  const puzzle = decode(code);
  const key = keyOf(puzzle);
  const known = await shelfCharts().catch(() => []);
  const { title = GENRES[puzzle.genre].title, level = null } = puzzle.meta;
  const own = { id: null, key, puzzle, title, level, shelf: null };
  return known.find((chart) => chart.key === key) ?? own;
}
