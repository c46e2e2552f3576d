// The list of controls, read from the very bindings that the inputs use.

/** @import { Binding } from "../types.js" */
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
function table(headings, rows) {
  const row = (/** @type {Child[]} */ [first, ...rest]) =>
    el("tr", {}, el("th", { scope: "row" }, first), ...rest.map((cell) => el("td", {}, cell)));
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...rows.map(row)));
}

/**
 * The keys and controller buttons of each labelled command.
 * @param {Binding[]} bindings
 */
export function bindingsTable(bindings) {
  const caps = (/** @type {string[]} */ labels) =>
    el("span", { class: "keys" }, ...labels.map((label) => el("kbd", {}, label)));
  const listed = bindings.flatMap(({ name, label }) => {
    const same = bindings.filter((binding) => binding.name === name);
    const keys = same.flatMap((binding) => binding.keys ?? []).slice(0, 2);
    const buttons = same.flatMap((binding) => binding.buttons ?? []);
    return label ? [{ label, keys: keys.map(keyLabel), buttons: buttons.map(buttonLabel) }] : [];
  });
  const rows = [...SHORTCUTS_TEXT.moving, ...listed].map((row) => [
    row.label,
    caps(row.keys),
    caps(row.buttons),
  ]);
  return table(SHORTCUTS_TEXT.columns, rows);
}

/** @param {Play} play */
export function install(play) {
  const { title, gestureColumns, view } = SHORTCUTS_TEXT;
  const run = () => {
    const gestures = table(gestureColumns, [...play.session.genre.gestures, view]);
    openDialog({ title, look: "wide", body: [bindingsTable(play.commands), gestures] });
  };
  play.commands.push({ name: "shortcuts", label: SHORTCUTS_TEXT.command, keys: ["?"], run });
  play.menu.push({ label: title, icon: ICONS.keys, onPress: run });
}
