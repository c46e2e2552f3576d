// The Booklet screen: a PDF of a shelf, or of puzzles that are made for it.

/** @import { Shelf, Show } from "../types.js" */
/** @import { Gather } from "./binding.js" */
import { GENRES } from "../genres/index.js";
import { el } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { loadAtlas } from "../puzzle/charts.js";
import { decode, keyOf } from "../puzzle/link.js";
import { queued } from "../records/api.js";
import { APP_TEXT, LEVEL_TEXT, sizeText } from "../text/app.js";
import { BOOKLET_TEXT } from "../text/exchange.js";
import { choices } from "../ui/choices.js";
import { showPage } from "../ui/screen.js";
import { Binding, codesOf, MOST_PUZZLES } from "./binding.js";

/** @typedef {{element: HTMLElement, gather: Gather, used?: () => void}} Supply */

const GENERATED_SIDES = { min: 4, max: 30 };
/** A small board has few puzzles of some levels. This many repeats in a row show that. */
const MOST_REPEATS = 10;

/**
 * @param {Shelf[]} shelves
 * @returns {Supply}
 */
function shelfSupply(shelves) {
  const options = shelves.map((shelf) =>
    el("option", {}, BOOKLET_TEXT.shelfOption(sizeText(shelf), shelf.charts.length)),
  );
  const select = el("select", {}, ...options);
  const element = el("label", { class: "field" }, BOOKLET_TEXT.shelf, select);
  return { element, gather: () => codesOf(shelves[select.selectedIndex].charts) };
}

/**
 * @param {string} label
 * @param {{value: number, min: number, max: number}} range
 */
function numberField(label, range) {
  const input = el("input", { type: "number", required: true, ...range });
  const read = () => {
    if (!input.checkValidity()) throw new Error(BOOKLET_TEXT.outOfRange(label, range));
    return input.valueAsNumber;
  };
  return { element: el("label", { class: "field" }, label, input), read };
}

/**
 * Each puzzle is a job of its own, so progress is real and nobody else waits long.
 * @param {object} wish
 * @param {number} count
 * @param {Map<string, string>} codes by key; it may hold some already
 * @param {Parameters<Gather>} call
 */
async function generated(wish, count, codes, [signal, report]) {
  for (let repeats = 0; codes.size < count; ) {
    if (repeats === MOST_REPEATS) throw new Error(BOOKLET_TEXT.exhausted(codes.size));
    report(codes.size, count);
    const { code } = await queued("generate", { body: wish, signal });
    const key = keyOf(decode(code));
    repeats = codes.has(key) ? repeats + 1 : 0;
    codes.set(key, code);
  }
  return [...codes.values()].slice(0, count);
}

/**
 * @param {string} genre
 * @returns {Supply}
 */
function freshSupply(genre) {
  const fields = [
    numberField(BOOKLET_TEXT.width, { value: 7, ...GENERATED_SIDES }),
    numberField(BOOKLET_TEXT.height, { value: 7, ...GENERATED_SIDES }),
    numberField(BOOKLET_TEXT.count, { value: 12, min: 1, max: MOST_PUZZLES }),
  ];
  let [level] = Object.keys(LEVEL_TEXT);
  const levels = choices(BOOKLET_TEXT.level, LEVEL_TEXT, level, (chosen) => {
    level = chosen;
  });
  const numbers = el("div", { class: "pair" }, ...fields.map((field) => field.element));
  // Puzzles outlast a cancelled or refused booklet, since they may have taken minutes to make.
  const made = new Map();
  /** @type {Gather} */
  const gather = (...call) => {
    const [width, height, count] = fields.map((field) => field.read());
    const wish = { genre, width, height, level };
    const name = JSON.stringify(wish);
    made.set(name, made.get(name) ?? new Map());
    return generated(wish, count, made.get(name), call);
  };
  return {
    element: el("div", { class: "stack" }, numbers, levels),
    gather,
    used: () => made.clear(),
  };
}

/** @type {Show} */
export async function show(root, [genre = Object.keys(GENRES)[0]]) {
  const [{ server, shelves }] = await Promise.all([loadAtlas(), loadStyles("exchange")]);
  if (!server || !Object.hasOwn(GENRES, genre)) throw new Error(APP_TEXT.noScreen);
  if (!root.isConnected) return;
  /** @type {Record<string, Supply>} */
  const supplies = {
    shelf: shelfSupply(shelves.filter((shelf) => shelf.genre === genre)),
    fresh: freshSupply(genre),
  };
  let supply = supplies.shelf;
  const slot = el("div", {}, supply.element);
  const source = choices(BOOKLET_TEXT.puzzles, BOOKLET_TEXT.supplies, "shelf", (name) => {
    supply = supplies[name];
    slot.replaceChildren(supply.element);
  });
  const binding = new Binding(
    (...call) => supply.gather(...call),
    () => supply.used?.(),
  );
  const form = el("section", { class: "sheet stack booklet" }, source, slot, ...binding.fields);
  const title = BOOKLET_TEXT.titleFor(GENRES[genre].title);
  showPage(root, title, el("p", { class: "soft" }, BOOKLET_TEXT.about), form);
  return () => binding.stop();
}
