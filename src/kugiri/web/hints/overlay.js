// A frame as shapes over a board. A shape's look is its class in css/hints.css.

/** @import { Cell, Mark, Point, Shape } from "../types.js" */
/** @import { Grid } from "../puzzle/grid.js" */
/** @import { Frame } from "./frames.js" */
/** @import { Way } from "./steps.js" */
import { between, disc, fromCentre, outline, through, UNIT } from "../board/paths.js";
import { markShape } from "../board/shapes.js";

/** A tether stops this far from the centre of its number's cell, in cells. */
const NUMBER_CLEARANCE = 0.34;
const DIAMOND = "m0-14 14 14-14 14-14-14z";

/**
 * A shape over a rim of the board's own colour, which keeps its contrast on a shade or a border.
 * @param {string} look
 * @param {string} d
 * @returns {Shape[]}
 */
function rimmed(look, d) {
  return [
    { look: `${look} rim`, d },
    { look, d },
  ];
}

/**
 * A diamond on a cell, tied to its number.
 * @param {Grid} grid
 * @param {Cell[]} cells
 */
function tether(grid, [cell, number]) {
  const [from, to] = [grid.centre(cell), grid.centre(number)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const reach = UNIT * (1 - NUMBER_CLEARANCE / Math.hypot(dx, dy));
  const line = `l${Math.round(dx * reach)} ${Math.round(dy * reach)}`;
  return fromCentre(grid, cell, line) + fromCentre(grid, cell, DIAMOND);
}

/**
 * A mark that is not on the board.
 * @param {Grid} grid
 * @param {Mark} mark
 * @param {"new" | "given" | "supposed"} role
 */
export function proposed(grid, mark, role) {
  const { kind, cells } = mark;
  const paths = {
    border: () => between(grid, cells),
    link: () => markShape(grid, mark).d ?? "",
    shaded: () => outline(grid, cells, 17, 10),
    white: () => disc(grid, cells[0], 10),
    owner: () => tether(grid, cells),
  };
  return rimmed(`hint-${kind} hint-${role}`, paths[kind]());
}

/** @param {Point} point */
function cross({ x, y }) {
  return `M${x * UNIT - 17} ${y * UNIT - 17}l34 34m0-34-34 34`;
}

/**
 * The middle of a mark's cell or edge.
 * @param {Grid} grid
 * @param {Mark} mark
 */
function middle(grid, { kind, cells: [a, b = a] }) {
  const [from, to] = [grid.centre(a), grid.centre(kind === "owner" ? a : b)];
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

/**
 * One candidate shape in full, with the shades that it needs.
 * @param {Grid} grid
 * @param {Way} way
 * @returns {Shape[]}
 */
export function wayShapes(grid, { cells, shaded, failed }) {
  const standing = failed ? " failed" : "";
  return [
    { look: `hint-way${standing}`, d: outline(grid, cells, 9, 14) },
    ...shaded.map((cell) => ({
      look: `hint-way-shade${standing}`,
      d: outline(grid, [cell], 17, 10),
    })),
  ];
}

/**
 * All the shapes that stand, as bands: they deepen where they agree.
 * @param {Grid} grid
 * @param {Way[]} ways
 * @returns {Shape[]}
 */
function bands(grid, ways) {
  const standing = ways.filter((way) => !way.failed);
  return standing.map(({ cells }, index) => ({
    look: `hint-band band-${index}`,
    d: grid
      .edgesOf(cells)
      .inner.map((edge) => through(grid, edge))
      .join(""),
  }));
}

/**
 * @param {Grid} grid
 * @param {Frame} frame
 * @returns {Shape[]}
 */
function groundShapes(grid, { evidence = [], given = [], supposed = [] }) {
  const glowing = evidence.filter(({ kind }) => kind !== "owner" && kind !== "shaded");
  return [
    ...glowing.map((mark) => ({ ...markShape(grid, mark), look: "hint-evidence" })),
    ...given.flatMap((mark) => proposed(grid, mark, "given")),
    ...supposed.flatMap((mark) => proposed(grid, mark, "supposed")),
  ];
}

/**
 * Numbers on the frame for the rows and columns that the words name. All of them would crowd it.
 * @param {string} words
 * @returns {Shape[]}
 */
function rulers(words) {
  return [...new Set(words.match(/\b(row|column) \d+/g))].flatMap((line) => {
    const [kind, text] = line.split(" ");
    const along = Number(text) - 0.5;
    const at = kind === "row" ? { x: 0, y: along } : { x: along, y: 0 };
    return [
      { look: "ruler-tab", d: `M${at.x * UNIT} ${at.y * UNIT}h0.1` },
      { look: "ruler", text, at },
    ];
  });
}

/**
 * @param {Grid} grid
 * @param {Frame} frame
 * @param {Way | null} [chosen] a shape to show by itself, in place of the conclusion
 * @returns {Shape[]}
 */
export function frameShapes(grid, frame, chosen = null) {
  const { cells = [], marks = [], ways = [], wrong = [], broken } = frame;
  const look = cells.length > 0 ? outline(grid, cells, 13, 12) : null;
  return [
    ...(chosen ? wayShapes(grid, chosen) : bands(grid, ways)),
    ...(look ? rimmed(broken ? "hint-look broken" : "hint-look", look) : []),
    ...groundShapes(grid, frame),
    ...(chosen ? [] : marks.flatMap((mark) => proposed(grid, mark, "new"))),
    ...wrong.flatMap((mark) => rimmed("hint-wrong", cross(middle(grid, mark)))),
    ...rulers(frame.text),
  ];
}
