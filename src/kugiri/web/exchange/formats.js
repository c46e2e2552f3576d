// The forms in which a chart can leave the page.

/** @import { Chart, Drawing } from "../types.js" */
import { encode } from "../puzzle/link.js";
import { drawnMarks } from "../puzzle/marks.js";
import { queued } from "../records/api.js";

/**
 * @typedef {object} Format
 * @property {string} name as the server knows it
 * @property {string} [suffix] of its files; a link has none
 * @property {string} [genre] the only one that it holds
 * @property {boolean} [picture]
 * @property {boolean} [marks] whether it holds a solver's
 * @property {boolean} [aids] whether it helps a solver off the clock, as a print does
 */
/**
 * @typedef {object} Exported
 * @property {string} text empty for a picture
 * @property {Blob} blob
 * @property {Blob} [preview] a picture, in a format that a page can show
 * @property {string[]} warnings
 */

/** @type {Format[]} All but the first need the server. */
export const FORMATS = [
  { name: "link" },
  { name: "puzzlink", genre: "sashigane" },
  { name: "penpa", aids: true },
  { name: "text", suffix: "txt" },
  { name: "json", suffix: "json" },
  { name: "pzprv3", suffix: "txt", genre: "sashigane", marks: true },
  { name: "svg", suffix: "svg", picture: true, aids: true },
  { name: "png", suffix: "png", picture: true, aids: true },
  { name: "pdf", suffix: "pdf", picture: true, aids: true },
];

const PATIENCE_MS = 120_000;

/**
 * A chart's code with its level, and with its name if it has one in the atlas.
 * @param {Chart} chart
 */
export function labelledCode({ id, title, level, puzzle }) {
  const meta = { ...puzzle.meta, ...(id && { title }), ...(level && { level }) };
  return encode({ ...puzzle, meta });
}

/** @param {Chart} chart */
function addressOf(chart) {
  const hash = chart.id ? `#/play/${chart.id}` : `#/open/${labelledCode(chart)}`;
  return location.origin + location.pathname + hash;
}

/**
 * @param {Chart} chart
 * @param {Format} format
 * @param {Drawing} drawing
 * @param {AbortSignal} signal
 * @returns {Promise<Exported>}
 */
export async function exported(chart, { name: to, picture }, drawing, signal) {
  const { grid } = chart.puzzle;
  const call = { signal, timeoutMs: PATIENCE_MS };
  const puzzle = encode(chart.puzzle);
  if (picture) {
    const render = (/** @type {string} */ kind) =>
      queued("render", { ...call, body: { puzzle, to: kind }, blob: true });
    const blob = await render(to);
    const preview = blob.type.startsWith("image/") ? blob : await render("svg");
    return { text: "", blob, preview, warnings: [] };
  }
  const marks = drawnMarks(drawing).map(({ kind, cells }) => ({
    kind,
    cells: cells.map((cell) => [grid.row(cell), grid.column(cell)]),
  }));
  const { text, warnings } =
    to === "link"
      ? { text: addressOf(chart), warnings: [] }
      : await queued("convert", { ...call, body: { puzzle, to, marks } });
  return { text, warnings, blob: new Blob([text, "\n"], { type: "text/plain" }) };
}
