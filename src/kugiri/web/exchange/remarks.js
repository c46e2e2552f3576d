import { el } from "../lib/dom.js";
import { REWORDINGS } from "../text/exchange.js";

/**
 * The engine's messages are clauses, written to follow a file's name.
 * @param {string} clause
 */
function sentence(clause) {
  const own = REWORDINGS.reduce((text, [flag, words]) => text.replace(flag, words), clause);
  const begun = own.replace(/^\p{Ll}(?=\p{Ll}*[ :,])/u, (letter) => letter.toUpperCase());
  return /[.!?…]$/.test(begun) ? begun : `${begun}.`;
}

/**
 * @param {string} look
 * @param {string} text what stands between backticks is set as code
 */
function remark(look, text) {
  const parts = sentence(text).split(/`([^`]+)`/);
  const content = parts.map((part, index) => (index % 2 ? el("code", {}, part) : part));
  return el("p", { class: look }, ...content);
}

/** @param {string} text */
export function warning(text) {
  return remark("remark", text);
}

/** @param {unknown} error an Error whose message is fit to show, or such a message */
export function refusal(error) {
  const text = error instanceof Error ? error.message : String(error);
  return remark("remark refused", text);
}
