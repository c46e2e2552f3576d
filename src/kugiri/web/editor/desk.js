// The buttons of the editor: its modes, each mode's keys, and the row of actions.

/** @import { Clue } from "../types.js" */
/** @import { Face } from "../ui/button.js" */
/** @import { Editor, Mode } from "./editor.js" */
import { SHARE_ICON } from "../exchange/doors.js";
import { GENRES } from "../genres/index.js";
import { el } from "../lib/dom.js";
import { Grid } from "../puzzle/grid.js";
import { LARGEST_SIDE } from "../puzzle/link.js";
import { BOARD_TEXT } from "../text/board.js";
import { COMMAND_TEXT, EDITOR_TEXT, KEY_TEXT } from "../text/editor.js";
import { setEnabled } from "../ui/button.js";
import { ICONS } from "../ui/icons.js";
import { CLUE_ICONS, EDITOR_ICONS, SHIFT_ICONS } from "./icons.js";
import { stepper } from "./size.js";

/** @typedef {(command: string | (() => unknown), face: Face) => HTMLElement} Key makes a button */

/** @type {(name: string, label: string, ...keys: HTMLElement[]) => HTMLElement} */
const group = (name, label, ...keys) =>
  el("div", { class: name, role: "group", "aria-label": label }, ...keys);

/**
 * @param {Editor} editor
 * @param {Key} key
 */
function clueKeys({ puzzle }, key) {
  const { symbols, circled, numbers } = GENRES[puzzle.genre];
  const [, greatest] = numbers(new Grid(LARGEST_SIDE, LARGEST_SIDE));
  const digits = [..."0123456789"].filter((digit) => Number(digit) <= greatest);
  const symbolKey = (/** @type {string} */ symbol) => {
    const label = BOARD_TEXT.clue(/** @type {Clue} */ (symbol), circled);
    return key(`clue-${symbol}`, { label, icon: CLUE_ICONS[symbol], look: "icon-only" });
  };
  return [
    ...digits.map((digit) => key(`clue-${digit}`, { label: digit, look: "digit" })),
    ...[...symbols].map(symbolKey),
    key("remove", { label: KEY_TEXT.erase, icon: EDITOR_ICONS.erase, look: "icon-only" }),
  ];
}

/**
 * @param {Editor} editor
 * @param {Key} key
 */
function boardKeys(editor, key) {
  const stacked = (/** @type {"turn" | "mirror" | "empty"} */ name) =>
    key(name, { label: KEY_TEXT[name], icon: EDITOR_ICONS[name], look: "stacked" });
  const shifts = Object.entries(SHIFT_ICONS).map(([way, icon]) =>
    key(`shift-${way}`, { label: KEY_TEXT.shift(way), icon, look: "icon-only" }),
  );
  const sizes = [stepper(editor, "width"), stepper(editor, "height")];
  return [...sizes, stacked("turn"), stacked("mirror"), ...shifts, stacked("empty")];
}

/**
 * @param {Editor} editor
 * @param {Key} key
 */
function testKeys({ puzzle }, key) {
  const tools = GENRES[puzzle.genre].tools.map(({ name, ...face }) => {
    const node = key(name, { ...face, look: "stacked" });
    node.dataset.tool = name;
    return node;
  });
  const restart = { label: KEY_TEXT.restart, icon: ICONS.restart, look: "stacked" };
  return [...tools, key("restart", restart)];
}

/**
 * The keys of the mode that is on.
 * @param {Editor} editor
 * @param {Key} key
 */
export function keypad(editor, key) {
  const board = group("keypad board-keys", EDITOR_TEXT.modes.board, ...boardKeys(editor, key));
  const clues = group("keypad clue-keys", EDITOR_TEXT.modes.clues);
  const test = group("keypad test-keys", EDITOR_TEXT.modes.test);
  let genre = "";
  editor.on("change", () => {
    if (genre !== editor.puzzle.genre) {
      genre = editor.puzzle.genre;
      clues.replaceChildren(...clueKeys(editor, key));
      test.replaceChildren(...testKeys(editor, key));
    }
    for (const [mode, keys] of Object.entries({ clues, board, test })) {
      keys.hidden = mode !== editor.mode;
    }
    for (const tool of test.querySelectorAll("[data-tool]")) {
      const pressed = tool.getAttribute("data-tool") === editor.session?.hand.tool;
      tool.setAttribute("aria-pressed", String(pressed));
    }
  });
  return el("div", { class: "keypads" }, clues, board, test);
}

/**
 * @param {Editor} editor
 * @param {Key} key
 */
export function modeSwitch(editor, key) {
  const modes = /** @type {[Mode, string][]} */ (Object.entries(EDITOR_TEXT.modes));
  const keys = modes.map(([mode, label]) => {
    const node = key(() => editor.setMode(mode), { label, look: "quiet" });
    editor.on("change", () => node.setAttribute("aria-pressed", String(editor.mode === mode)));
    return node;
  });
  return group("modes", EDITOR_TEXT.mode, ...keys);
}

/** @param {Key} key */
export function zoomKeys(key) {
  const icons = { "zoom-out": ICONS.minus, fit: ICONS.fit, "zoom-in": ICONS.plus };
  const keys = Object.entries(icons).map(([name, icon]) =>
    key(name, { label: COMMAND_TEXT[name] ?? KEY_TEXT.fit, icon, look: "quiet icon-only" }),
  );
  return el("div", { class: "zoom" }, ...keys);
}

/**
 * @param {Editor} editor
 * @param {Key} key
 */
export function actionRow(editor, key) {
  const icons = { ...ICONS, ...EDITOR_ICONS, share: SHARE_ICON };
  const names = /** @type {const} */ (["undo", "redo", "details", "drafts", "share"]);
  const keys = names.map((name) =>
    key(name, { label: KEY_TEXT[name], icon: icons[name], look: "stacked" }),
  );
  editor.on("change", () => {
    setEnabled(keys[0], editor.canStep(-1));
    setEnabled(keys[1], editor.canStep(1));
  });
  return group("actions", EDITOR_TEXT.actions, ...keys);
}
