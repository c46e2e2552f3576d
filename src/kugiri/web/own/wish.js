// What New puzzle asks the server for. The last choices are kept under `wish`.

import { GENRES } from "../genres/index.js";
import { read, write } from "../lib/storage.js";
import { LEVEL_TEXT } from "../text/app.js";

/**
 * @typedef {object} Wish
 * @property {string} genre
 * @property {number} width
 * @property {number} height
 * @property {string} level
 * @property {boolean} symmetric
 * @property {boolean} unknowns
 */

/** The sides that the generator makes. */
export const SIDES = { min: 4, max: 30 };

/** @param {number} side */
export const isSide = (side) => Number.isInteger(side) && side >= SIDES.min && side <= SIDES.max;

/** @param {string} genre */
export const hasUnknowns = (genre) => GENRES[genre].symbols.includes("?");

/** @type {(value: any) => value is Wish} */
function isWish(value) {
  const { version, genre, width, height, level, symmetric, unknowns } = value ?? {};
  const named = Object.hasOwn(GENRES, genre) && Object.hasOwn(LEVEL_TEXT, level);
  const flagged = [symmetric, unknowns].every((flag) => typeof flag === "boolean");
  return version === 1 && named && flagged && isSide(width) && isSide(height);
}

/** @returns {Wish} */
export function lastWish() {
  const [genre] = Object.keys(GENRES);
  const first = { genre, width: 8, height: 8, level: "easy", symmetric: false, unknowns: false };
  return read("wish", isWish) ?? first;
}

/**
 * Keeps the choices for next time, and returns the request that they come to.
 * @param {Wish} wish
 * @returns {Wish}
 */
export function placeWish(wish) {
  const { genre, width, height, level, symmetric, unknowns } = wish;
  write("wish", { ...wish, version: 1 });
  return { genre, width, height, level, symmetric, unknowns: unknowns && hasUnknowns(genre) };
}
