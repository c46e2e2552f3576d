// JSON in localStorage. What the browser refuses to keep is held in memory, so play goes on.

import { Emitter } from "./emitter.js";

const PREFIX = "kugiri:";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * `change` names an entry that another tab wrote.
 * @type {Emitter<{trouble: "blocked" | "full" | "damaged", change: string}>}
 */
export const storageEvents = new Emitter();

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) storageEvents.emit("change", key.slice(PREFIX.length));
});

/** @param {string} name */
function readText(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    storageEvents.emit("trouble", "blocked");
    return null;
  }
}

/**
 * The entry, or null. One that `valid` rejects is copied to `damaged:NAME` and reported.
 * @template T
 * @param {string} name
 * @param {(value: any) => value is T} valid
 * @returns {T | null}
 */
export function read(name, valid) {
  const text = readText(name);
  if (text === null) return null;
  try {
    const value = JSON.parse(text);
    if (valid(value)) return value;
  } catch {
    // Text that is no JSON is damaged like any other.
  }
  if (write(`damaged:${name}`, text)) remove(name);
  storageEvents.emit("trouble", "damaged");
  return null;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} whether it will outlast the page
 */
export function write(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
    return true;
  } catch (error) {
    unsaved.set(name, text);
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    storageEvents.emit("trouble", full ? "full" : "blocked");
    return false;
  }
}

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    storageEvents.emit("trouble", "blocked");
  }
}

/** @param {string} name */
export function exists(name) {
  return readText(name) !== null;
}

/**
 * The names of all entries that begin with `start`.
 * @param {string} start
 */
export function names(start) {
  const found = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
    }
  } catch {
    storageEvents.emit("trouble", "blocked");
  }
  return [...found].filter((name) => name.startsWith(start));
}
