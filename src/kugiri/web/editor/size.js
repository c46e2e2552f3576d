/** @import { Editor } from "./editor.js" */
import { el } from "../lib/dom.js";
import { LARGEST_SIDE } from "../puzzle/link.js";
import { sizeText } from "../text/app.js";
import { EDITOR_TEXT, KEY_TEXT } from "../text/editor.js";
import { button, setEnabled } from "../ui/button.js";
import { ICONS } from "../ui/icons.js";
import { notify } from "../ui/notice.js";
import { clueCells, resized } from "./edits.js";

/**
 * @param {Editor} editor
 * @param {"width" | "height"} side
 * @param {number} length
 */
function resize(editor, side, length) {
  const { puzzle } = editor;
  if (!Number.isInteger(length) || length < 1 || length > LARGEST_SIDE) {
    notify(EDITOR_TEXT.badSide(LARGEST_SIDE));
    return editor.refresh();
  }
  const { width, height } = puzzle.grid;
  const next = resized(puzzle, { width, height, [side]: length });
  const lost = clueCells(puzzle).length - clueCells(next).length;
  editor.edit(next, EDITOR_TEXT.resized(sizeText(next.grid), lost));
}

/**
 * The board's width or height, to type or to step.
 * @param {Editor} editor
 * @param {"width" | "height"} side
 */
export function stepper(editor, side) {
  const { label, less, more } = KEY_TEXT[side];
  // A number field would hold on to a controller's left and right, and resize as it passes.
  const field = el("input", { type: "text", inputmode: "numeric", "aria-label": label });
  field.addEventListener("focus", () => field.select());
  const step = (/** @type {number} */ by) => () =>
    resize(editor, side, editor.puzzle.grid[side] + by);
  const minus = button({ label: less, icon: ICONS.minus, look: "icon-only", onPress: step(-1) });
  const plus = button({ label: more, icon: ICONS.plus, look: "icon-only", onPress: step(1) });
  // A verdict may arrive in the middle of typing, and must leave the field alone.
  let typed = false;
  field.addEventListener("input", () => {
    typed = true;
  });
  field.addEventListener("change", () => {
    typed = false;
    resize(editor, side, Number(field.value.normalize("NFKC")));
  });
  editor.on("change", () => {
    const length = editor.puzzle.grid[side];
    if (!typed) field.value = String(length);
    setEnabled(minus, length > 1);
    setEnabled(plus, length < LARGEST_SIDE);
  });
  const name = el("span", { "aria-hidden": "true" }, label);
  return el("div", { class: "stepper" }, name, minus, field, plus);
}
