// A player is a random token. Importing progress adds the file's tokens, whose times are theirs too.

import { read, write } from "../lib/storage.js";

export const LONGEST_NAME = 24;

/** @typedef {{version: 1, tokens: string[], name: string | null}} Player */

/**
 * @param {any} value
 * @returns {value is Player}
 */
export function isPlayer(value) {
  const isToken = (/** @type {any} */ token) =>
    typeof token === "string" && /^[\da-f]{32}$/.test(token);
  const { version, tokens, name } = value ?? {};
  const named = name === null || typeof name === "string";
  return version === 1 && named && Array.isArray(tokens) && tokens.every(isToken);
}

/** @returns {Player} */
export function loadPlayer() {
  return read("player", isPlayer) ?? { version: 1, tokens: [], name: null };
}

/** @param {Partial<Player>} change */
export function changePlayer(change) {
  write("player", { ...loadPlayer(), ...change });
}

/** The token that new attempts are made with. It is drawn on first use. */
export function playerToken() {
  if (loadPlayer().tokens.length === 0) {
    // Not randomUUID, which a page served over plain HTTP does not have.
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const digits = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0"));
    changePlayer({ tokens: [digits.join("")] });
  }
  return loadPlayer().tokens[0];
}
