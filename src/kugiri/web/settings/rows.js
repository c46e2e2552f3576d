/** @import { Settings } from "./settings.js" */
import { el, uniqueId } from "../lib/dom.js";
import { changeSetting, setting } from "./settings.js";

/** @typedef {{[K in keyof Settings]: Settings[K] extends boolean ? K : never}[keyof Settings]} Switch */

/**
 * A row that turns a setting on and off.
 * @param {Switch} name
 * @param {string} label
 * @param {string} [note]
 */
export function switchRow(name, label, note) {
  const [labelId, noteId] = [uniqueId(), uniqueId()];
  const input = el("input", {
    type: "checkbox",
    role: "switch",
    checked: setting(name),
    "aria-labelledby": labelId,
    "aria-describedby": note && noteId,
  });
  input.addEventListener("change", () => changeSetting(name, input.checked));
  const words = el(
    "span",
    {},
    el("span", { id: labelId }, label),
    note && el("small", { id: noteId }, note),
  );
  return el("label", { class: "setting" }, words, input);
}
