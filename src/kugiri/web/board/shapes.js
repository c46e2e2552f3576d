// Turns a picture into shapes, layer by layer. A shape's look is its class in css/board.css.

/** @import { Clue, Mark, Picture, Puzzle, Region, Shape } from "../types.js" */
/** @import { Grid } from "../puzzle/grid.js" */
import { cellsOf, slot } from "../puzzle/drawing.js";
import { remembered } from "./memo.js";
import { across, between, disc, fromCentre, outline, through, UNIT } from "./paths.js";
import { washes } from "./washes.js";

/** From bottom to top. */
export const LAYERS = /** @type {const} */ ([
  "washes",
  "lines",
  "cells",
  "errors",
  "edges",
  "overlay",
  "hand",
  "clues",
  "pointer",
]);
/** @typedef {typeof LAYERS[number]} Layer */

/** @type {Record<string, string>} */
const ARROWS = {
  "^": "m0 24v-47m-18 18 18-18 18 18",
  v: "m0-24v47m-18-18 18 18 18-18",
  "<": "m24 0h-47m18-18-18 18 18 18",
  ">": "m-24 0h47m-18-18 18 18-18 18",
};
const HATCH =
  "m-44-22 22-22m-22 44 44-44m-44 66 66-66m-66 88 88-88m-66 88 66-66m-44 66 44-44m-22 44 22-22";
const BRACKETS = "m-41-19v-22h22m38 0h22v22m0 38v22h-22m-38 0h-22v-22";
const CIRCLE_RADIUS = 36;

/**
 * @param {Grid} grid
 * @returns {Shape[]}
 */
export function gridShapes({ width, height }) {
  const [wide, high] = [width * UNIT, height * UNIT];
  const inner = (/** @type {number} */ count) =>
    Array.from({ length: count - 1 }, (_, i) => (i + 1) * UNIT);
  const lines = [
    ...inner(width).map((x) => `M${x} 0v${high}`),
    ...inner(height).map((y) => `M0 ${y}h${wide}`),
  ];
  return [
    { look: "grid-lines", d: lines.join("") },
    { look: "frame", d: `M0 0h${wide}v${high}H0z` },
  ];
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} circled
 * @returns {Shape[]}
 */
export function clueShapes({ grid, clues }, circled) {
  return clues.flatMap((/** @type {Clue} */ clue, cell) => {
    if (clue === null) return [];
    if (clue in ARROWS) return [{ look: "arrow", d: fromCentre(grid, cell, ARROWS[clue]) }];
    const text = String(clue);
    const look = circled ? `number circled digits-${text.length}` : `number digits-${text.length}`;
    return [
      ...(circled ? [{ look: "circle", d: disc(grid, cell, CIRCLE_RADIUS) }] : []),
      ...(clue === "o" ? [] : [{ look, text, at: grid.centre(cell) }]),
    ];
  });
}

/**
 * A mark as the board draws it. An overlay adds its own class to set it apart.
 * @param {Grid} grid
 * @param {Mark} mark
 * @param {string} [extra]
 * @returns {Shape}
 */
export function markShape(grid, { kind, cells }, extra = "") {
  const paths = {
    border: () => between(grid, cells),
    link: () => across(grid, cells),
    shaded: () => outline(grid, cells, 7, 12),
    white: () => disc(grid, cells[0], 7),
    owner: () => through(grid, cells) + disc(grid, cells[0], 4),
  };
  return { look: `${kind} ${extra}`.trim(), d: paths[kind]() };
}

/**
 * An owned region's outline. A thread ties each cell that lies apart to its number.
 * @param {Grid} grid
 * @param {Region} region
 * @param {ReadonlySet<string>} trial
 * @returns {Shape[]}
 */
function claimShapes(grid, { cells, clue }, trial) {
  if (clue === undefined || cells.length === 1) return [];
  const ink = cells.some((cell) => trial.has(slot(cell))) ? " trial" : "";
  return remembered(grid, `claim ${clue} ${cells}${ink}`, () => {
    const apart = grid.groups(cells).filter((group) => !group.includes(clue));
    return [
      { look: `claim${ink}`, d: outline(grid, cells, 7, 16) },
      ...apart.map(([cell]) => markShape(grid, { kind: "owner", cells: [cell, clue] }, ink)),
    ];
  });
}

/**
 * @param {Grid} grid
 * @param {Region[]} regions
 * @returns {Shape[]}
 */
function washShapes(grid, regions) {
  const finished = regions.filter((region) => region.done);
  const tints = washes(grid, finished);
  return finished.flatMap(({ cells, clue }, index) => {
    const look = `wash wash-${tints[index]}`;
    return remembered(grid, `${look} ${clue} ${cells}`, () => [
      { look, d: clue === undefined ? outline(grid, cells) : outline(grid, cells, 7, 16) },
    ]);
  });
}

/**
 * @param {Grid} grid
 * @param {Picture} picture
 * @returns {Shape[]}
 */
function handShapes(grid, { selection = [], trail = [] }) {
  const shapes = [];
  if (trail.length > 1) shapes.push({ look: "trail", d: through(grid, trail) });
  if (selection.length > 0) shapes.push({ look: "selection", d: outline(grid, selection, 7, 16) });
  return shapes;
}

/**
 * A line over a paler, wider one, which keeps it visible on a shaded cell.
 * @param {string} look
 * @param {string} d
 * @returns {Shape[]}
 */
function haloed(look, d) {
  return [
    { look: `${look}-halo`, d },
    { look, d },
  ];
}

/**
 * @param {Grid} grid
 * @param {Picture} picture
 * @returns {Partial<Record<Layer, Shape[]>>}
 */
export function pictureShapes(grid, picture) {
  const { drawing = [], regions = [], errors = [], trial = new Set(), cursor = null } = picture;
  const cells = regions.flatMap((region) => claimShapes(grid, region, trial));
  /** @type {Shape[]} */
  const edges = [];
  for (const [name, kind] of drawing) {
    if (typeof kind === "number") continue;
    const ink = trial.has(name) ? "trial" : "";
    const [shape] = remembered(grid, `${kind} ${name} ${ink}`, () => [
      markShape(grid, { kind, cells: cellsOf(name) }, ink),
    ]);
    (kind === "border" || kind === "link" ? edges : cells).push(shape);
  }
  const hatched = errors.flatMap((cell) => haloed("error", fromCentre(grid, cell, HATCH)));
  return {
    washes: washShapes(grid, regions),
    cells,
    errors: hatched,
    edges,
    hand: handShapes(grid, picture),
    pointer: cursor === null ? [] : haloed("cursor", fromCentre(grid, cursor, BRACKETS)),
  };
}
