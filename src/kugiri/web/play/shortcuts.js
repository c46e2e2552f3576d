// The list of controls, read from the very bindings that the inputs use.

/** @import { Binding, Genre } from "../types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Play } from "./play.js" */
import { PAD } from "../input/buttons.js";
import { el } from "../lib/dom.js";
import { SHORTCUTS_TEXT } from "../text/shortcuts.js";
import { openDialog } from "../ui/dialog.js";
import { ICONS } from "../ui/icons.js";

/** @param {string} key */
function keyLabel(key) {
  const parts = key.length === 1 ? [key] : key.split("+");
  return parts.map((part) => SHORTCUTS_TEXT.keys[part] ?? part.toUpperCase()).join(" + ");
}

/** @param {number} index */
function buttonLabel(index) {
  const [name = ""] = Object.entries(PAD).find(([, other]) => other === index) ?? [];
  return SHORTCUTS_TEXT.buttons[name];
}

/**
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(headings, rows) {
  const row = (/** @type {Child[]} */ [first, ...rest]) =>
    el("tr", {}, el("th", { scope: "row" }, first), ...rest.map((cell) => el("td", {}, cell)));
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...rows.map(row)));
}

/**
 * The keys and controller buttons of each labelled command.
 * @param {Binding[]} bindings
 * @param {typeof SHORTCUTS_TEXT.moving} [moving] the rows that come first
 */
export function bindingsTable(bindings, moving = SHORTCUTS_TEXT.moving) {
  const caps = (/** @type {string[]} */ labels) =>
    el("span", { class: "keys" }, ...labels.map((label) => el("kbd", {}, label)));
  const listed = bindings.flatMap(({ name, label }) => {
    const same = bindings.filter((binding) => binding.name === name);
    const keys = same.flatMap((binding) => binding.keys ?? []).slice(0, 2);
    const buttons = same.flatMap((binding) => binding.buttons ?? []);
    return label ? [{ label, keys: keys.map(keyLabel), buttons: buttons.map(buttonLabel) }] : [];
  });
  const rows = [...moving, ...listed].map((row) => [row.label, caps(row.keys), caps(row.buttons)]);
  return table(SHORTCUTS_TEXT.columns, rows);
}

/** @param {Genre} genre */
export function gesturesTable({ gestures }) {
  return table(SHORTCUTS_TEXT.gestureColumns, [...gestures, SHORTCUTS_TEXT.view]);
}

/** @param {Play} play */
export function install(play) {
  const { title } = SHORTCUTS_TEXT;
  const run = () => {
    const gestures = gesturesTable(play.session.genre);
    openDialog({ title, look: "wide", body: [bindingsTable(play.commands), gestures] });
  };
  play.commands.push({ name: "shortcuts", label: SHORTCUTS_TEXT.command, keys: ["?"], run });
  play.menu.push({ label: title, icon: ICONS.keys, onPress: run });
}
