// The progress file: `{format, version, entries}`, the entries being those of the browser's storage.

import { download, textOf } from "../lib/files.js";
import { names, read, write } from "../lib/storage.js";
import { TRANSFER_TEXT } from "../text/progress.js";
import { KINDS } from "./kinds.js";
import { loadResult } from "./store.js";

const FORMAT = "kugiri-progress";
const VERSION = 1;
/** Several times what a browser's storage holds. */
const LARGEST_MB = 50;

/**
 * An entry's name is its kind, then for most kinds a colon and a key.
 * @param {string} name
 */
function parse(name) {
  const [kind, ...rest] = name.split(":");
  return { kind: Object.hasOwn(KINDS, kind) ? KINDS[kind] : null, key: rest.join(":") };
}

/** @param {string} name */
function stored(name) {
  const { kind, key } = parse(name);
  /** @type {(value: any) => value is any} */
  const valid = /** @type {any} */ ((/** @type {any} */ value) => kind?.valid(value, key));
  return kind && read(name, valid);
}

export function exportProgress() {
  const found = names("")
    .sort()
    .map((name) => [name, stored(name)]);
  const entries = Object.fromEntries(found.filter(([, value]) => value !== null));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, entries });
  const name = `${FORMAT}-${new Date().toISOString().slice(0, 10)}`;
  download(new Blob([text], { type: "application/json" }), name, "json");
}

/** @param {File} file */
async function readJson(file) {
  if (file.size > LARGEST_MB * 1e6) throw new Error(TRANSFER_TEXT.tooLarge(LARGEST_MB));
  try {
    return JSON.parse(await textOf(file, { fatal: true }));
  } catch (cause) {
    throw new Error(TRANSFER_TEXT.unreadable, { cause });
  }
}

/**
 * @param {File} file
 * @returns {Promise<Record<string, any>>} its entries, if every one of them is sound
 */
async function soundEntries(file) {
  const { format, version, entries } = (await readJson(file)) ?? {};
  if (format !== FORMAT) throw new Error(TRANSFER_TEXT.foreign);
  if (version > VERSION) throw new Error(TRANSFER_TEXT.newer);
  if (version !== VERSION || typeof entries !== "object" || !entries || Array.isArray(entries)) {
    throw new Error(TRANSFER_TEXT.unreadable);
  }
  for (const [name, value] of Object.entries(entries)) {
    const { kind, key } = parse(name);
    if (!kind?.valid(value, key)) throw new Error(TRANSFER_TEXT.damaged(name));
  }
  return entries;
}

/**
 * Merges a file into this browser's progress, or throws and changes nothing.
 * @param {File} file
 * @returns {Promise<string>} what was done, in words
 */
export async function importProgress(file) {
  const entries = await soundEntries(file).catch((error) => {
    throw new Error(TRANSFER_TEXT.refused(error.message));
  });
  const counts = { added: 0, kept: 0 };
  // All is merged before anything is written, since a merge asks what is finished here.
  const merges = Object.entries(entries).map(([name, theirs]) => {
    const { kind, key } = parse(name);
    const [mine, here] = [stored(name), loadResult(key) !== null];
    if (kind === KINDS.result && !mine) counts.added += 1;
    else if (kind === KINDS.result && mine.finished !== theirs.finished) counts.kept += 1;
    const finished = { here, there: Object.hasOwn(entries, `result:${key}`) };
    return /** @type {const} */ ([name, kind?.merge(mine, theirs, finished)]);
  });
  const lasting = merges.map(([name, value]) => value === null || write(name, value));
  const done = TRANSFER_TEXT.imported(counts);
  return lasting.every(Boolean) ? done : `${done} ${TRANSFER_TEXT.unsaved}`;
}
