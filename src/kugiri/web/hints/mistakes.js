// Compares a player's marks with the answer.

/** @import { Answer, Drawing, Move } from "../types.js" */
/** @import { History } from "../state/history.js" */
import { agrees, drawnMarks } from "../puzzle/marks.js";

/**
 * The part of a drawing that is wrong.
 * @param {Drawing} drawing
 * @param {Answer} answer
 * @returns {Drawing}
 */
export function mistakesIn(drawing, answer) {
  const marks = drawnMarks(drawing);
  return new Map([...drawing].filter((_, index) => !agrees(marks[index], answer)));
}

/**
 * The last position, up to the present one, at which the board held no mistake.
 * @param {Pick<History, "moves" | "position">} history
 * @param {Answer} answer
 */
export function lastRightPosition({ moves, position }, answer) {
  const wrong = new Set();
  let last = 0;
  moves.slice(0, position).forEach((move, index) => {
    for (const name of Object.keys(move)) wrong.delete(name);
    for (const name of mistakesIn(inked(move), answer).keys()) wrong.add(name);
    if (wrong.size === 0) last = index + 1;
  });
  return last;
}

/**
 * What a move draws, without what it erases.
 * @param {Move} move
 * @returns {Drawing}
 */
export function inked(move) {
  return new Map(
    Object.entries(move).flatMap(([name, ink]) => (ink === null ? [] : [[name, ink]])),
  );
}
