// A save is a chart's list of moves, kept under its key.

/** @import { Puzzle, Save } from "../types.js" */
/** @import { Session } from "./session.js" */
import { exists, names, read, remove, storageEvents, write } from "../lib/storage.js";
import { cellsOf, slot } from "../puzzle/drawing.js";
import { decode } from "../puzzle/link.js";
import { History } from "./history.js";

const PREFIX = "save:";

/**
 * @param {Puzzle} puzzle
 * @param {string} name
 * @param {unknown} ink
 */
function fits({ grid, clues }, name, ink) {
  const cells = cellsOf(name);
  if (slot(...cells) !== name || !cells.every((cell) => cell in clues)) return false;
  const [a, b] = cells;
  if (b !== undefined) {
    return grid.distance(a, b) === 1 && (ink === null || ink === "border" || ink === "link");
  }
  if (typeof ink === "number") return (clues[ink] ?? null) !== null;
  return ink === null || ink === "shaded" || ink === "white";
}

/**
 * Whether a value is a sound save for the puzzle with this key. A bad key makes it unsound.
 * @param {string} key
 * @param {any} value
 * @returns {value is Save}
 */
export function isSave(key, value) {
  try {
    const puzzle = decode(key);
    const { version, moves, position, bookmark, written } = value;
    const within = (/** @type {number} */ index, /** @type {number} */ last) =>
      Number.isInteger(index) && index >= 0 && index <= last;
    const sound = (/** @type {object} */ move) =>
      typeof move === "object" &&
      Object.entries(move).every(([name, ink]) => fits(puzzle, name, ink));
    return (
      version === 1 &&
      moves.every(sound) &&
      within(position, moves.length) &&
      (bookmark === null || within(bookmark, position)) &&
      Number.isFinite(written)
    );
  } catch {
    return false;
  }
}

/** @param {string} key */
export function loadSave(key) {
  return read(PREFIX + key, (value) => isSave(key, value));
}

/**
 * @param {string} key
 * @param {Save} save
 */
export function storeSave(key, save) {
  return write(PREFIX + key, save);
}

/** @param {string} key */
export function removeSave(key) {
  remove(PREFIX + key);
}

/** @param {string} key */
export function hasSave(key) {
  return exists(PREFIX + key);
}

/** The keys of all charts that have a save. */
export function savedKeys() {
  return names(PREFIX).map((name) => name.slice(PREFIX.length));
}

/**
 * Saves a session at every move, and lets it follow the moves made in other tabs.
 * A tab writes only when its own player moves, so an idle one overwrites nothing.
 * @param {Session} session a session that began from `loadSave(key)`
 * @param {string} key
 * @param {AbortSignal} signal ends the keeping
 */
export function keepSaved(session, key, signal) {
  const contents = (/** @type {History | Save} */ { moves, position, bookmark }) =>
    JSON.stringify([moves, position, bookmark]);
  const follow = () => {
    const save = loadSave(key);
    if (save && contents(save) !== contents(session.history)) session.adopt(new History(save));
  };
  session.on("history", ({ moves, position, bookmark }) => {
    storeSave(key, { version: 1, moves, position, bookmark, written: Date.now() });
  });
  storageEvents.on("change", (name) => name === PREFIX + key && follow(), signal);
  // A frozen page misses storage events, so it looks again when it wakes.
  document.addEventListener("visibilitychange", () => document.hidden || follow(), { signal });
  addEventListener("pageshow", follow, { signal });
}
