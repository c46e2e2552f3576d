// What the board shows of a verdict.

/** @import { Answer, Cell, Mark, Picture, Puzzle, Shape } from "../types.js" */
/** @import { Findings } from "./adviser.js" */
import { outline } from "../board/paths.js";
import { GENRES } from "../genres/index.js";
import { regionsOf } from "../puzzle/answer.js";
import { after, BLANK, slot } from "../puzzle/drawing.js";
import { drawingOf, markKey, moveFor } from "../puzzle/marks.js";

/** @typedef {"open" | "differs" | "conflict" | "redundant" | "suggested"} Flag */
/** @typedef {{picture: Picture, flags: [Flag, Cell[]][]}} Exhibit */

/** @type {Exhibit} */
export const NOTHING = { picture: {}, flags: [] };

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 * @returns {Picture}
 */
function answerPicture(puzzle, answer) {
  const drawing = drawingOf(puzzle, answer);
  return { drawing, regions: GENRES[puzzle.genre].review(puzzle, drawing).regions };
}

/**
 * Without the washes of finished regions, the only tint on the board is the doubtful part's.
 * @param {Picture} picture
 * @returns {Picture}
 */
function unwashed({ drawing, regions = [] }) {
  return { drawing, regions: regions.map((region) => ({ ...region, done: false })) };
}

/**
 * The cells that lie in another region, or are shaded, in one answer only.
 * @param {Puzzle} puzzle
 * @param {Answer[]} answers
 */
function differing({ grid }, answers) {
  const [first, second] = answers.map((answer) => {
    const named = regionsOf(answer).flatMap((cells) => {
      const name = cells.join();
      return cells.map((cell) => /** @type {const} */ ([cell, name]));
    });
    return new Map(named);
  });
  return grid.cells.filter((cell) => first.get(cell) !== second.get(cell));
}

/**
 * The marks that all answers share, and the cells that those leave open.
 * @param {Puzzle} puzzle
 * @param {Answer} answer any one of them
 * @param {Mark[]} marks
 * @returns {Exhibit}
 */
function sharedExhibit(puzzle, answer, marks) {
  const genre = GENRES[puzzle.genre];
  const required = new Set(genre.marksOf(puzzle, answer).map(markKey));
  const main = marks.filter((mark) => required.has(markKey(mark)));
  // The other marks are drawn only where these do not imply them.
  const frame = after(BLANK, [moveFor(puzzle, BLANK, main)]);
  const drawing = after(frame, [moveFor(puzzle, frame, marks)]);
  const { regions } = genre.review(puzzle, drawing);
  const settled = new Set(regions.flatMap(({ cells, done }) => (done ? cells : [])));
  const open = puzzle.grid.cells.filter(
    (cell) => !settled.has(cell) && drawing.get(slot(cell)) !== "shaded",
  );
  return { picture: unwashed({ drawing, regions }), flags: [["open", open]] };
}

/**
 * @param {Puzzle} puzzle
 * @param {Findings} findings
 * @param {number} view of several answers: 0 for what they share, or else the number of one
 * @returns {Exhibit | null} null while there is nothing to show yet
 */
export function exhibitOf(puzzle, { verdict, shared, conflict, failed }, view) {
  if (!verdict) return failed.verdict ? NOTHING : null;
  const { status, answers } = verdict;
  if (status === "unique") return { picture: answerPicture(puzzle, answers[0]), flags: [] };
  if (status !== "multiple") {
    const errors = conflict?.cells ?? [];
    return { picture: { errors }, flags: [["conflict", errors]] };
  }
  if (view === 0 && shared) return sharedExhibit(puzzle, answers[0], shared);
  if (view === 0 && !failed.shared) return null;
  const picture = unwashed(answerPicture(puzzle, answers[Math.max(0, view - 1)]));
  return { picture, flags: [["differs", differing(puzzle, answers)]] };
}

/**
 * @param {Puzzle} puzzle
 * @param {Exhibit["flags"]} flags
 * @returns {Shape[]}
 */
export function flagShapes({ grid }, flags) {
  return flags.flatMap(([flag, cells]) => {
    // Clues are ringed one by one, and stretches of the board as a whole.
    const whole = flag === "open" || flag === "differs";
    const areas = whole ? [cells] : cells.map((cell) => [cell]);
    const inset = whole ? 9 : 3;
    const shown = areas.filter((area) => area.length > 0);
    return shown.map((area) => ({ look: `flag flag-${flag}`, d: outline(grid, area, inset, 14) }));
  });
}
