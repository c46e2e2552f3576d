import { Emitter } from "../lib/emitter.js";
import { read, storageEvents, write } from "../lib/storage.js";

const NAME = "settings";

const DEFAULTS = {
  /** `auto`, `light` or `dark`. */
  theme: "auto",
  errors: true,
  clock: true,
  letterKeys: true,
  music: true,
  effects: true,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Emitter<{change: null}>} */
export const settingsEvents = new Emitter();

/** @type {Partial<Settings> | null} */
let chosen = null;

/**
 * @param {any} value
 * @returns {value is Partial<Settings>}
 */
function isSettings(value) {
  const fits = (/** @type {[string, unknown]} */ [name, usual]) =>
    typeof (value[name] ?? usual) === typeof usual;
  return value?.version === 1 && Object.entries(DEFAULTS).every(fits);
}

/**
 * @template {keyof Settings} K
 * @param {K} name
 * @returns {Settings[K]}
 */
export function setting(name) {
  chosen ??= read(NAME, isSettings) ?? {};
  return chosen[name] ?? DEFAULTS[name];
}

/**
 * @template {keyof Settings} K
 * @param {K} name
 * @param {Settings[K]} value
 */
export function changeSetting(name, value) {
  chosen = { ...read(NAME, isSettings), [name]: value };
  write(NAME, { version: 1, ...chosen });
  settingsEvents.emit("change", null);
}

/** Keeps the root element's `data-theme` and `data-clock` in step with the settings of every tab. */
export function applySettings() {
  const apply = () => {
    const { dataset } = document.documentElement;
    dataset.theme = setting("theme");
    dataset.clock = setting("clock") ? "shown" : "hidden";
    const paper = getComputedStyle(document.documentElement).backgroundColor;
    for (const meta of document.querySelectorAll("meta[name=theme-color]"))
      meta.setAttribute("content", paper);
  };
  apply();
  settingsEvents.on("change", apply);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", apply);
  storageEvents.on("change", (name) => {
    if (name !== NAME) return;
    chosen = null;
    settingsEvents.emit("change", null);
  });
}
