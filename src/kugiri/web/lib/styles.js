import { el } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const requested = new Map();

/**
 * Loads `css/NAME.css` once. It also resolves on failure: a plain screen is better than none.
 * @param {string} name
 */
export function loadStyles(name) {
  const loading =
    requested.get(name) ??
    new Promise((resolve) => {
      const href = new URL(`../css/${name}.css`, import.meta.url).href;
      const link = el("link", { rel: "stylesheet", href });
      link.onload = resolve;
      link.onerror = () => resolve(requested.delete(name));
      document.head.append(link);
    });
  requested.set(name, loading);
  return loading;
}
