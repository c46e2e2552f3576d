// Drawings and moves: what stands in each slot, and how a gesture changes it.

/** @import { Cell, Drawing, Edge, Ink, Move } from "../types.js" */

/**
 * The slot of a cell, or of the edge between two.
 * @param {Cell[]} cells
 */
export function slot(...cells) {
  const [a, b] = cells;
  if (b === undefined) return `${a}`;
  return a < b ? `${a}-${b}` : `${b}-${a}`;
}

/** @param {string} name */
export function cellsOf(name) {
  const dash = name.indexOf("-");
  return dash < 0 ? [Number(name)] : [Number(name.slice(0, dash)), Number(name.slice(dash + 1))];
}

/**
 * The move that puts one ink in several places.
 * @param {(Cell | Edge)[]} places
 * @param {Ink | null} ink
 * @returns {Move}
 */
export function paint(places, ink) {
  return Object.fromEntries(places.map((place) => [slot(...[place].flat()), ink]));
}

/**
 * The move that draws in all the places, or clears them if the first has this ink already.
 * @param {Drawing} drawing
 * @param {(Cell | Edge)[]} places
 * @param {Ink} ink
 */
export function toggle(drawing, places, ink) {
  const inked = places.filter((place) => drawing.get(slot(...[place].flat())) === ink);
  return inked.length > 0 && inked[0] === places[0] ? paint(inked, null) : paint(places, ink);
}

/**
 * @param {Drawing} drawing
 * @param {Move[]} moves
 * @returns {Drawing}
 */
export function after(drawing, moves) {
  const next = new Map(drawing);
  for (const move of moves) {
    for (const [name, ink] of Object.entries(move)) {
      if (ink === null) next.delete(name);
      else next.set(name, ink);
    }
  }
  return next;
}

/**
 * The move that turns one drawing into another.
 * @param {Drawing} from
 * @param {Drawing} to
 * @returns {Move}
 */
export function difference(from, to) {
  /** @type {Move} */
  const move = {};
  for (const name of from.keys()) if (!to.has(name)) move[name] = null;
  for (const [name, ink] of to) if (from.get(name) !== ink) move[name] = ink;
  return move;
}

/** @type {Drawing} */
export const BLANK = new Map();
