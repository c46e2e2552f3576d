// Drafts as the browser keeps them, each under `draft:ID`.

/** @import { Move } from "../types.js" */
import { names, read, remove, write } from "../lib/storage.js";
import { decode } from "../puzzle/link.js";
import { isSave } from "../state/saves.js";

/**
 * @typedef {object} Stored
 * @property {1} version
 * @property {string[]} codes the puzzle's link code after each edit, oldest first
 * @property {number} position the index of the present one; those after it await Redo
 * @property {Move} drawing what the setter has drawn in test-play
 * @property {number} written when, in milliseconds since 1970
 */

export const DRAFT_PREFIX = "draft:";

/**
 * @param {any} value
 * @returns {value is Stored}
 */
function isStored(value) {
  try {
    const { version, codes, position, drawing, written } = value;
    const save = { version, moves: [drawing], position: 1, bookmark: null, written };
    return Number.isInteger(position) && codes.every(decode) && isSave(codes[position], save);
  } catch {
    return false;
  }
}

/** @param {Stored} stored */
export function codeOf({ codes, position }) {
  return codes[position];
}

/** @param {string} id */
export function loadDraft(id) {
  return read(DRAFT_PREFIX + id, isStored);
}

/**
 * @param {string} id
 * @param {Stored} stored
 */
export function storeDraft(id, stored) {
  return write(DRAFT_PREFIX + id, stored);
}

/** @param {string} id */
export function removeDraft(id) {
  remove(DRAFT_PREFIX + id);
}

/** Every draft, the last changed first. */
export function allDrafts() {
  const found = names(DRAFT_PREFIX).flatMap((name) => {
    const stored = read(name, isStored);
    return stored ? [{ id: name.slice(DRAFT_PREFIX.length), stored }] : [];
  });
  return found.sort((a, b) => b.stored.written - a.stored.written);
}

/** How a progress file carries drafts. */
export const DRAFT_KIND = {
  /** @type {(value: any, id: string) => boolean} */
  valid: (value, id) => /^[a-z\d]+$/.test(id) && isStored(value),

  /**
   * The newer comes out on top, and Undo leads back to the other.
   * @type {(mine: Stored | null, theirs: Stored) => Stored}
   */
  merge(mine, theirs) {
    if (!mine) return theirs;
    const [top, under] = theirs.written > mine.written ? [theirs, mine] : [mine, theirs];
    if (top.codes.includes(codeOf(under))) return top;
    return { ...top, codes: [codeOf(under), ...top.codes], position: top.position + 1 };
  },
};
