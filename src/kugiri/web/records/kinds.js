// The kinds of stored entry that a progress file carries, and how two of each become one.

/** @import { Save } from "../types.js" */
/** @import { Player } from "./player.js" */
/** @import { Kept, Result } from "./store.js" */
import { DRAFT_KIND } from "../editor/stored.js";
import { OWN_KIND } from "../own/store.js";
import { BLANK, difference } from "../puzzle/drawing.js";
import { decode, keyOf } from "../puzzle/link.js";
import { History } from "../state/history.js";
import { isSave } from "../state/saves.js";
import { isPlayer } from "./player.js";
import { isKept, isResult, lowered, merged } from "./store.js";

/** @typedef {{here: boolean, there: boolean}} Finished whether each side has the chart's result */

/**
 * @typedef {object} Kind
 * @property {(value: any, key: string) => boolean} valid never throws
 * @property {(mine: any, theirs: any, finished: Finished) => unknown} merge `mine` is null where
 *   this browser has no such entry. It returns the entry to store, or null for none.
 */

/** @type {Record<string, Kind>} By the part of an entry's name before its colon. */
export const KINDS = {
  player: { valid: (value, key) => key === "" && isPlayer(value), merge: mergePlayers },
  result: { valid: (value, key) => isKey(key) && isResult(value), merge: mergeResults },
  attempt: { valid: (value, key) => isKey(key) && isKept(value), merge: mergeAttempts },
  save: { valid: (value, key) => isSave(key, value), merge: mergeSaves },
  own: OWN_KIND,
  draft: DRAFT_KIND,
};

/** @param {string} key */
export function isKey(key) {
  try {
    return keyOf(decode(key)) === key;
  } catch {
    return false;
  }
}

/** @type {(mine: Player | null, theirs: Player) => Player} */
function mergePlayers(mine, theirs) {
  const tokens = [...new Set([...(mine?.tokens ?? []), ...theirs.tokens])];
  return { version: 1, tokens, name: mine?.name ?? theirs.name };
}

/**
 * A finished time never changes, so the one in this browser stays.
 * @type {(mine: Result | null, theirs: Result) => Result}
 */
function mergeResults(mine, theirs) {
  return mine ?? theirs;
}

/** @type {(mine: Kept | null, theirs: Kept, finished: Finished) => Kept | null} */
function mergeAttempts(mine, theirs, { here }) {
  if (here) return mine;
  const carried = theirs.done ? theirs : lowered(theirs, "local", "imported");
  return merged(carried, mine ?? carried);
}

/**
 * The finished or newer drawing comes out on top, and Undo leads back to the other.
 * @type {(mine: Save | null, theirs: Save, finished: Finished) => Save}
 */
function mergeSaves(mine, theirs, { here, there }) {
  if (!mine || here) return mine ?? theirs;
  const [top, under] = there || theirs.written > mine.written ? [theirs, mine] : [mine, theirs];
  const made = under.moves.slice(0, under.position);
  // Where one save grew out of the other, as after an earlier import, there is nothing to join.
  if (JSON.stringify(top.moves).includes(JSON.stringify(made).slice(1, -1))) return top;
  const wipe = difference(new History(under).drawing, BLANK);
  const before = Object.keys(wipe).length > 0 ? [...made, wipe] : made;
  return {
    ...top,
    moves: [...before, ...top.moves],
    position: before.length + top.position,
    bookmark: top.bookmark === null ? null : before.length + top.bookmark,
  };
}
