import { el } from "../lib/dom.js";

/**
 * The engine's messages are clauses, written to follow a file's name.
 * @param {string} clause
 */
export function sentence(clause) {
  const begun = clause.replace(/^\p{Ll}(?=\p{Ll}*[ :,])/u, (letter) => letter.toUpperCase());
  return /[.!?…]$/.test(begun) ? begun : `${begun}.`;
}

/** @param {string} text */
export function warning(text) {
  return el("p", { class: "remark" }, sentence(text));
}

/** @param {unknown} error an Error whose message is fit to show, or such a message */
export function refusal(error) {
  const text = error instanceof Error ? error.message : String(error);
  return el("p", { class: "remark refused" }, sentence(text));
}
