// The commands of the screen that is showing, for the keyboard and the controller to look up.

/** @import { Binding } from "../types.js" */

/**
 * @typedef {object} Controls
 * @property {Binding[]} bindings
 * @property {(name: string) => unknown} run
 * @property {() => void} focusBoard
 * @property {Promise<void>} [loading] Settles when no more bindings are to come.
 */

/** @type {Controls | null} */
let current = null;

/**
 * @param {Controls} controls
 * @param {AbortSignal} signal gives them up
 */
export function takeControls(controls, signal) {
  current = controls;
  signal.addEventListener("abort", () => {
    if (current === controls) current = null;
  });
}

/** The dialog that keeps the rest of the page out of reach, if any. */
export function topDialog() {
  return [...document.querySelectorAll("dialog")].findLast((dialog) => dialog.matches(":modal"));
}

/** Null while a dialog stands in front of the screen. */
export function activeControls() {
  return topDialog() ? null : current;
}

/** Whether input is meant for the board rather than for a button or a field. */
export function boardHasFocus() {
  return document.activeElement?.matches("body, main, h1, [role=grid]") ?? true;
}

/**
 * Styles show the cursor and the focus ring by the kind of input that came last.
 * @param {"pointer" | "keys" | "controller"} kind
 */
export function noteInput(kind) {
  const { dataset } = document.documentElement;
  if (dataset.input !== kind) dataset.input = kind;
}
