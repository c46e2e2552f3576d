import { el, uniqueId } from "../lib/dom.js";

/**
 * A labelled row of choices, of which one is chosen.
 * @param {string} legend
 * @param {Record<string, string>} labels by value
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function choices(legend, labels, chosen, onChoose) {
  const name = uniqueId();
  const options = Object.entries(labels).map(([value, label]) => {
    const input = el("input", { type: "radio", name, value, checked: value === chosen });
    input.addEventListener("change", () => onChoose(value));
    return el("label", {}, input, label);
  });
  return el("fieldset", { class: "choices" }, el("legend", {}, legend), el("div", {}, ...options));
}
