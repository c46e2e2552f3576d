// The player's own shelf: an entry `own:KEY` for each puzzle that was generated or opened.

/** @import { Chart, Puzzle } from "../types.js" */
import { names, read, remove, write } from "../lib/storage.js";
import { decode, encode, keyOf } from "../puzzle/link.js";
import { removeSave } from "../state/saves.js";

/**
 * @typedef {object} Shelved
 * @property {1} version
 * @property {string} code the link code, with the title and level that the key lacks
 * @property {number} opened when it was last opened, in milliseconds since 1970
 */

export const OWN_PREFIX = "own:";

/** @type {(value: any, key: string) => value is Shelved} */
function isShelved(value, key) {
  try {
    const { version, code, opened } = value;
    const sound = version === 1 && typeof code === "string" && Number.isSafeInteger(opened);
    return sound && keyOf(decode(code)) === key;
  } catch {
    return false;
  }
}

/**
 * The later visit, but the older code where only that one has a title or a level.
 * @type {(mine: Shelved | null, theirs: Shelved) => Shelved}
 */
function merge(mine, theirs) {
  if (!mine) return theirs;
  const [older, newer] = mine.opened > theirs.opened ? [theirs, mine] : [mine, theirs];
  const bare = Object.keys(decode(newer.code).meta).length === 0;
  return bare ? { ...newer, code: older.code } : newer;
}

/** How these entries travel in a progress file. */
export const OWN_KIND = { valid: isShelved, merge };

/** @param {string} key */
const load = (key) => read(OWN_PREFIX + key, (value) => isShelved(value, key));

/**
 * Puts a puzzle at the front of the shelf.
 * @param {Puzzle} puzzle
 */
export function shelve(puzzle) {
  const key = keyOf(puzzle);
  write(
    OWN_PREFIX + key,
    merge(load(key), { version: 1, code: encode(puzzle), opened: Date.now() }),
  );
}

/**
 * The first result stays, since a finished time never changes.
 * @param {Chart} chart
 */
export function unshelve({ key }) {
  remove(OWN_PREFIX + key);
  removeSave(key);
}

/** The link codes on the shelf, the last opened first. */
export function ownCodes() {
  return names(OWN_PREFIX)
    .flatMap((name) => load(name.slice(OWN_PREFIX.length)) ?? [])
    .sort((a, b) => b.opened - a.opened)
    .map(({ code }) => code);
}
