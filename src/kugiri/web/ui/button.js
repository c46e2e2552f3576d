import { el } from "../lib/dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} Face
 * @property {string} label
 * @property {string} [icon] path data
 * @property {string} [look] classes: `primary`, `quiet`, `danger`, `icon-only`, `stacked`
 */

/** @param {Face} face */
function dress({ label, icon: d, look = "" }) {
  const title = look.includes("icon-only") && label;
  return {
    attributes: { class: `button ${look}`.trim(), title },
    content: [d && icon(d), el("span", {}, label)],
  };
}

/** @param {Face & {onPress: (event: MouseEvent) => unknown}} options */
export function button(options) {
  const { attributes, content } = dress(options);
  const node = el("button", { type: "button", ...attributes }, ...content);
  node.addEventListener("click", (event) => isEnabled(node) && options.onPress(event));
  return node;
}

/** @param {Face & {href: string}} options */
export function linkButton(options) {
  const { attributes, content } = dress(options);
  return el("a", { href: options.href, ...attributes }, ...content);
}

/** @param {HTMLElement} node */
function isEnabled(node) {
  return node.getAttribute("aria-disabled") !== "true";
}

/**
 * Unlike `disabled`, this leaves the focus where it is when the last Undo is used up.
 * @param {HTMLElement} node
 * @param {boolean} enabled
 */
export function setEnabled(node, enabled) {
  if (isEnabled(node) !== enabled) node.setAttribute("aria-disabled", String(!enabled));
}
