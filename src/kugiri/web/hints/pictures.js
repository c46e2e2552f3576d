// The small pictures beside a hint's words: candidate shapes, and the key to its marks.

/** @import { Drawing, Mark, Puzzle, Shape } from "../types.js" */
/** @import { Frame } from "./frames.js" */
/** @import { Way } from "./steps.js" */
import { Canvas } from "../board/canvas.js";
import { UNIT } from "../board/paths.js";
import { clueShapes, gridShapes, pictureShapes } from "../board/shapes.js";
import { GENRES } from "../genres/index.js";
import { el } from "../lib/dom.js";
import { Grid } from "../puzzle/grid.js";
import { MARK_TEXT, WAY_TEXT } from "../text/hints.js";
import { spokenCells } from "./frames.js";
import { proposed, wayShapes } from "./overlay.js";

/** In cells: enough of the surroundings to show the borders along a shape. */
const CROP_MARGIN = 0.15;
/** A key's picture is a piece of this board. */
const PAIR = new Grid(2, 1);
/** @type {Record<Mark["kind"], string>} */
const KEY_CROPS = {
  border: "60 10 80 80",
  link: "70 20 60 60",
  shaded: "10 10 80 80",
  white: "20 20 60 60",
  owner: "30 10 80 80",
};

/**
 * @param {Grid} grid
 * @param {string} viewBox
 * @param {Parameters<Canvas["show"]>[0]} layers
 */
function cropped(grid, viewBox, layers) {
  const canvas = new Canvas(grid);
  canvas.show(layers);
  canvas.element.setAttribute("viewBox", viewBox);
  return el("span", { class: "board crop" }, canvas.element);
}

/**
 * One square that holds every shape, so that their pictures can be compared.
 * @param {Grid} grid
 * @param {Way[]} ways
 */
function squareAround(grid, ways) {
  const cells = ways.flatMap((way) => [...way.cells, ...way.shaded]);
  const spans = [cells.map((cell) => grid.column(cell)), cells.map((cell) => grid.row(cell))].map(
    (lines) => [Math.min(...lines), Math.max(...lines) + 1],
  );
  const side = Math.max(...spans.map(([low, high]) => high - low)) + 2 * CROP_MARGIN;
  const corner = [grid.width, grid.height].map((limit, axis) => {
    const [low, high] = spans[axis];
    return Math.max(-CROP_MARGIN, Math.min((low + high - side) / 2, limit + CROP_MARGIN - side));
  });
  return [...corner, side, side].map((length) => Math.round(length * UNIT)).join(" ");
}

/**
 * A button for each candidate shape. Pressing one shows it on the board, until it is pressed again.
 * @param {Puzzle} puzzle
 * @param {Drawing} drawing
 * @param {Way[]} ways
 * @param {(way: Way | null) => void} onChoose
 */
export function wayButtons(puzzle, drawing, ways, onChoose) {
  if (ways.length === 0) return [];
  const { grid } = puzzle;
  const { circled, review } = GENRES[puzzle.genre];
  const crop = squareAround(grid, ways);
  const ground = {
    ...pictureShapes(grid, { drawing, regions: review(puzzle, drawing).regions }),
    washes: [],
    lines: gridShapes(grid),
    clues: clueShapes(puzzle, circled),
  };
  const buttons = ways.map((way) => {
    const { failed, cells, shaded } = way;
    const label = WAY_TEXT.label(failed, spokenCells(grid, cells), spokenCells(grid, shaded));
    const look = failed ? "way failed" : "way";
    const node = el(
      "button",
      { type: "button", class: look, "aria-pressed": "false" },
      el("span", { class: "unseen" }, label),
      cropped(grid, crop, { ...ground, overlay: wayShapes(grid, way) }),
    );
    node.addEventListener("click", () => {
      const chosen = node.getAttribute("aria-pressed") === "false";
      for (const other of buttons) {
        other.setAttribute("aria-pressed", String(chosen && other === node));
      }
      onChoose(chosen ? way : null);
    });
    return node;
  });
  return buttons;
}

/**
 * @param {Mark["kind"]} kind
 * @param {Parameters<typeof proposed>[2]} role
 * @param {string} words
 */
function keyEntry(kind, role, words) {
  const cells = kind === "shaded" || kind === "white" ? [0] : [0, 1];
  /** @type {Shape[]} */
  const overlay = proposed(PAIR, { kind, cells }, role);
  return el("span", {}, cropped(PAIR, KEY_CROPS[kind], { overlay }), words);
}

/**
 * Names each kind of mark that a frame adds to the board.
 * @param {Frame} frame
 */
export function keyEntries({ marks = [], given = [], supposed = [] }) {
  const kinds = (/** @type {Mark[]} */ list) => [...new Set(list.map(({ kind }) => kind))];
  const { key } = MARK_TEXT;
  return [
    ...kinds(marks).map((kind) => keyEntry(kind, "new", key[kind])),
    ...kinds(given).map((kind) => keyEntry(kind, "given", MARK_TEXT.given(key[kind]))),
    ...supposed.slice(-1).map(({ kind }) => keyEntry(kind, "supposed", MARK_TEXT.supposed)),
  ];
}
