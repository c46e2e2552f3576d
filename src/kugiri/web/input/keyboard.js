/** @import { Controls } from "./controls.js" */
import { setting } from "../settings/settings.js";
import { activeControls, boardHasFocus, noteInput } from "./controls.js";

const FIELDS = "input, textarea, select, [contenteditable]";
/** Only these go on while their key is held. */
const REPEATING = /^(up|down|left|right|undo|redo|next|previous|zoom-.*)$/;

/**
 * A key as bindings name it, such as `z`, `ctrl+z`, `shift+arrowup` or `?`.
 * @param {KeyboardEvent} event
 */
function keyName(event) {
  // AltGr and Option type characters such as [ on many layouts, so they are no modifiers here.
  const typed = event.key.length === 1 && event.altKey && !/[a-z]/i.test(event.key);
  const ctrl = !typed && (event.ctrlKey || event.metaKey);
  const shift = event.shiftKey && (ctrl || event.key.length > 1);
  const alt = event.altKey && !typed;
  // On a layout without Latin letters, a letter key goes by its place.
  const key = /^[^\P{L}a-zA-Z]$/u.test(event.key) ? event.code.replace("Key", "") : event.key;
  return `${ctrl ? "ctrl+" : ""}${alt ? "alt+" : ""}${shift ? "shift+" : ""}${key.toLowerCase()}`;
}

/**
 * @param {Controls} controls
 * @param {string} key
 */
function bindingOf({ bindings }, key) {
  return bindings.findLast(({ keys }) => keys?.includes(key));
}

/**
 * Keeps a key that was pressed before its feature had loaded.
 * @param {Controls} controls
 * @param {string} key
 */
async function runLate(controls, key) {
  await controls.loading;
  const binding = bindingOf(controls, key);
  if (binding && controls === activeControls()) controls.run(binding.name);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  noteInput("keys");
  const controls = activeControls();
  if (!controls || event.defaultPrevented) return;
  const key = keyName(event);
  if (key !== "escape" && document.activeElement?.matches(FIELDS)) return;
  if ((key === " " || key === "enter") && !boardHasFocus()) {
    // The key that finished the chart may still be down, and must not press Next chart.
    if (event.repeat) event.preventDefault();
    return;
  }
  if (/^\S$/.test(key) && !setting("letterKeys")) return;
  const binding = bindingOf(controls, key);
  if (!binding) return void runLate(controls, key);
  if (key.includes("arrow")) {
    if (document.activeElement?.closest("dialog")) return;
    controls.focusBoard();
  }
  event.preventDefault();
  if (!event.repeat || REPEATING.test(binding.name)) controls.run(binding.name);
}

export function listenToKeyboard() {
  noteInput(matchMedia("(pointer: coarse)").matches ? "pointer" : "keys");
  document.addEventListener("keydown", onKey);
  document.addEventListener("pointerdown", () => noteInput("pointer"), { capture: true });
}
