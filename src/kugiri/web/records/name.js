// What the server holds about the player: setting their name, and erasing it with their times.

import { el, uniqueId } from "../lib/dom.js";
import { ERASE_TEXT, NAME_TEXT } from "../text/progress.js";
import { button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { api } from "./api.js";
import { changePlayer, LONGEST_NAME, loadPlayer, playerToken } from "./player.js";
import { allResults, storeResult } from "./store.js";

const PATIENCE_MS = 10_000;

/**
 * Sends the same request with each of the player's tokens, and returns the first reply.
 * @param {string} method
 * @param {unknown} [body]
 */
async function tellServer(method, body) {
  const tokens = new Set([playerToken(), ...loadPlayer().tokens]);
  const calls = [...tokens].map((token) =>
    api("player", { method, body, token, timeoutMs: PATIENCE_MS }),
  );
  return (await Promise.all(calls))[0];
}

/**
 * Does something that may fail, and says in a status line how it went.
 * @param {HTMLElement} line
 * @param {() => Promise<string>} action
 */
export async function report(line, action) {
  line.textContent = "";
  line.classList.remove("failed");
  try {
    line.textContent = await action();
  } catch (error) {
    line.textContent = error instanceof Error ? error.message : String(error);
    line.classList.add("failed");
  }
}

export function statusLine() {
  return el("p", { class: "report", role: "status" });
}

/** @param {() => void} [onSaved] */
export function nameForm(onSaved) {
  const [id, line] = [uniqueId(), statusLine()];
  const value = loadPlayer().name;
  const input = el("input", { id, value, maxlength: LONGEST_NAME, autocomplete: "nickname" });
  const save = el("button", { class: "button" }, NAME_TEXT.save);
  const form = el(
    "form",
    { class: "field name-form" },
    el("label", { for: id }, NAME_TEXT.label),
    el("div", { class: "row" }, input, save),
    el("small", {}, NAME_TEXT.note),
    line,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    report(line, async () => {
      const { name } = await tellServer("PUT", { name: input.value });
      changePlayer({ name });
      input.value = name ?? "";
      onSaved?.();
      return name ? NAME_TEXT.saved : NAME_TEXT.removed;
    });
  });
  return form;
}

/** @param {() => void} onErased */
export function eraseControls(onErased) {
  const line = statusLine();
  const erase = async () => {
    await tellServer("DELETE");
    changePlayer({ name: null });
    for (const [key, result] of allResults()) {
      if (result.reason === "accepted") storeResult(key, { ...result, reason: "erased" });
    }
    onErased();
    return ERASE_TEXT.done;
  };
  const onPress = async () => (await ask(ERASE_TEXT)) && report(line, erase);
  return [button({ label: ERASE_TEXT.button, look: "danger", onPress }), line];
}
