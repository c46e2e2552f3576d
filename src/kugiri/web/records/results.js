/** @import { Chart } from "../types.js" */
import { el } from "../lib/dom.js";
import { read, write } from "../lib/storage.js";
import { hasSave } from "../state/saves.js";

/**
 * @param {any} value
 * @returns {value is {version: 1, time: number}}
 */
function isResult(value) {
  return value?.version === 1 && Number.isFinite(value.time);
}

/** @param {string} key */
export function firstResult(key) {
  return read(`result:${key}`, isResult);
}

/**
 * @param {string} key
 * @param {number} time
 */
export function keepResult(key, time) {
  if (!firstResult(key)) write(`result:${key}`, { version: 1, time });
}

/** @param {number} milliseconds */
export function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {Chart} chart
 * @returns {"new" | "started" | "finished"}
 */
export function progressOf({ key }) {
  if (firstResult(key)) return "finished";
  return hasSave(key) ? "started" : "new";
}

/**
 * What a chart's card in the atlas says of its times.
 * @param {Chart} chart
 */
export function cardNote({ key }) {
  const first = firstResult(key);
  return el("span", { class: "card-note" }, first && formatTime(first.time));
}
