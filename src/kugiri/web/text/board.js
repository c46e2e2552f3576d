// What a screen reader says of a board.

/** @import { Cell, Clue, Direction } from "../types.js" */
/** @import { Grid } from "../puzzle/grid.js" */

const SIDES = { up: "above", down: "below", left: "on the left", right: "on the right" };

/** @type {Record<string, string>} */
const SYMBOLS = {
  "^": "arrow up",
  v: "arrow down",
  "<": "arrow left",
  ">": "arrow right",
  o: "blank circle",
  "?": "unknown number",
};

export const BOARD_TEXT = {
  empty: "empty",
  finished: "in a finished region",
  error: "breaks a rule",
  /** @type {Record<string, string>} */
  inks: { shaded: "shaded", white: "marked not shaded", border: "border", link: "link" },
  /** @type {(grid: Grid, cell: Cell) => string} */
  place: (grid, cell) => `row ${grid.row(cell) + 1}, column ${grid.column(cell) + 1}`,
  /** @type {(clue: Clue, circled: boolean) => string} */
  clue: (clue, circled) =>
    clue === null ? "" : (SYMBOLS[clue] ?? `${circled ? "circle" : "number"} ${clue}`),
  /** @type {(clue: Clue, place: string) => string} */
  owned: (clue, place) => `claimed by the ${SYMBOLS[String(clue)] ?? clue} at ${place}`,
  /** @type {(ink: string, side: Direction) => string} */
  side: (ink, side) => `${ink} ${SIDES[side]}`,
  /** @type {(words: string) => string} */
  onTrial: (words) => `${words} on trial`,
};
