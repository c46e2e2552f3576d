// The choices of New puzzle.

/** @import { Wish } from "./wish.js" */
import { GENRES } from "../genres/index.js";
import { el } from "../lib/dom.js";
import { LEVEL_TEXT } from "../text/app.js";
import { NEW_TEXT } from "../text/own.js";
import { choices } from "../ui/choices.js";
import { hasUnknowns, SIDES } from "./wish.js";

const SQUARES = [6, 8, 10, 14];

/** @typedef {(change: Partial<Wish>) => void} Choose */

/** @type {(side: "width" | "height", wish: Wish, choose: Choose) => HTMLInputElement} */
function sideInput(side, wish, choose) {
  const input = el("input", {
    type: "number",
    inputmode: "numeric",
    required: true,
    ...SIDES,
    value: wish[side],
  });
  input.addEventListener("input", () => choose({ [side]: input.valueAsNumber }));
  return input;
}

/** @type {(wish: Wish, choose: Choose) => HTMLElement} */
function sizeFields(wish, choose) {
  const inputs = [sideInput("width", wish, choose), sideInput("height", wish, choose)];
  const square = wish.width === wish.height && SQUARES.includes(wish.width);
  const fields = inputs.map((input, index) =>
    el("label", { class: "field" }, NEW_TEXT.sides[index], input),
  );
  const other = el(
    "div",
    { class: "new-sides", hidden: square },
    ...fields,
    el("small", {}, NEW_TEXT.range(SIDES)),
  );
  const labels = Object.fromEntries(SQUARES.map((side) => [side, `${side}×${side}`]));
  const chosen = square ? String(wish.width) : "other";
  const presets = choices(NEW_TEXT.size, { ...labels, other: NEW_TEXT.other }, chosen, (value) => {
    other.hidden = value !== "other";
    if (value === "other") return;
    for (const input of inputs) input.value = value;
    choose({ width: Number(value), height: Number(value) });
  });
  return el("div", {}, presets, other);
}

/** @type {(name: "symmetric" | "unknowns", wish: Wish, choose: Choose) => HTMLElement} */
function option(name, wish, choose) {
  const [label, note] = NEW_TEXT.options[name];
  const input = el("input", { type: "checkbox", role: "switch", checked: wish[name] });
  input.addEventListener("change", () => choose({ [name]: input.checked }));
  return el("label", { class: "setting" }, el("span", {}, label, el("small", {}, note)), input);
}

/**
 * @param {Wish} wish changed in place as the player chooses
 * @param {() => void} onChange
 */
export function wishFields(wish, onChange) {
  const meaning = el("small", { class: "new-meaning" });
  /** @type {Choose} */
  const choose = (change) => {
    Object.assign(wish, change);
    unknowns.hidden = !hasUnknowns(wish.genre);
    meaning.textContent = NEW_TEXT.levels[wish.level];
    onChange();
  };
  const unknowns = option("unknowns", wish, choose);
  const games = Object.fromEntries(Object.values(GENRES).map(({ name, title }) => [name, title]));
  const levels = choices(NEW_TEXT.level, LEVEL_TEXT, wish.level, (level) => choose({ level }));
  choose({});
  return el(
    "div",
    { class: "new-fields" },
    choices(NEW_TEXT.game, games, wish.genre, (genre) => choose({ genre })),
    sizeFields(wish, choose),
    el("div", {}, levels, meaning),
    el("div", {}, option("symmetric", wish, choose), unknowns),
  );
}
