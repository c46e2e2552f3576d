// Which draft an address opens, and the address that a draft has.

/** @import { Editor } from "./editor.js" */
import { storageEvents } from "../lib/storage.js";
import { decode, encode } from "../puzzle/link.js";
import { Draft, newDraft } from "./draft.js";
import { allDrafts, codeOf, DRAFT_PREFIX, loadDraft } from "./stored.js";

/** Browsers refuse an address that changes many times a second. */
const ADDRESS_MS = 250;

/**
 * The draft that this place in the browser's history had, or else the one that holds the code.
 * @param {string | undefined} code without one, the draft that was last changed
 */
export function findDraft(code) {
  const id = history.state?.draft;
  const remembered = id && loadDraft(id);
  if (remembered) return new Draft(id, remembered);
  const puzzle = code ? decode(code) : null;
  const found = allDrafts().find(({ stored }) => !puzzle || codeOf(stored) === encode(puzzle));
  if (found) return new Draft(found.id, found.stored);
  return puzzle ? Draft.begin(puzzle) : newDraft();
}

/**
 * Keeps the address a link to the puzzle, and the draft in step with other tabs.
 * @param {Editor} editor
 * @param {AbortSignal} signal
 */
export function keepPlace(editor, signal) {
  let [id, timer] = ["", 0];
  const write = () => history.replaceState({ draft: id }, "", `#/edit/${editor.draft.code}`);
  editor.on("change", () => {
    if (signal.aborted || (id === editor.draft.id && location.hash.endsWith(editor.draft.code)))
      return;
    clearTimeout(timer);
    timer = setTimeout(() => !signal.aborted && history.state?.draft === id && write(), ADDRESS_MS);
    if (id === editor.draft.id) return;
    id = editor.draft.id;
    write();
  });
  // An address that changes while a reload is under way costs the page its place.
  addEventListener("beforeunload", () => clearTimeout(timer), { signal });
  const follow = (/** @type {string} */ name) => {
    const stored = name === DRAFT_PREFIX + id && loadDraft(id);
    if (stored) editor.open(new Draft(id, stored));
  };
  storageEvents.on("change", follow, signal);
}
