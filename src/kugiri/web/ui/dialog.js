/** @import { Child } from "../lib/dom.js" */
import { el, uniqueId } from "../lib/dom.js";
import { APP_TEXT } from "../text/app.js";
import { button } from "./button.js";
import { ICONS } from "./icons.js";

/**
 * @typedef {object} DialogOptions
 * @property {string} title
 * @property {Child[]} body
 * @property {HTMLElement[]} [actions] buttons for the foot; one may have `autofocus`
 * @property {string} [look] a class for the dialog
 */

/**
 * A dialog that is not shown yet. It leaves the document when it closes.
 * @param {DialogOptions} options
 */
export function buildDialog({ title, body, actions = [], look }) {
  const id = uniqueId();
  const close = button({
    label: APP_TEXT.close,
    icon: ICONS.close,
    look: "quiet icon-only",
    onPress: () => dialog.close(),
  });
  const content = el("div", { class: "dialog-body" }, ...body);
  const dialog = el(
    "dialog",
    { class: look, "aria-labelledby": id },
    el("div", { class: "dialog-head" }, el("h2", { id }, title), close),
    content,
    actions.length > 0 && el("div", { class: "dialog-actions" }, ...actions),
  );
  // Text that scrolls must be within the keyboard's reach, and only then is it worth a stop.
  const observer = new ResizeObserver(() => {
    if (content.scrollHeight > content.clientHeight) content.tabIndex = 0;
  });
  observer.observe(content);
  dialog.addEventListener("close", () => {
    observer.disconnect();
    dialog.remove();
  });
  return dialog;
}

/**
 * Shows a modal dialog. Escape, its Close button, a press outside it and leaving the screen close it.
 * @param {DialogOptions} options
 */
export function openDialog(options) {
  const dialog = buildDialog(options);
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener(
    "click",
    (event) => pressedOutside && event.target === dialog && dialog.close(),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that matters.
 * @param {{title: string, text: string, confirm: string}} words
 * @returns {Promise<boolean>}
 */
export function ask({ title, text, confirm }) {
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ agreed) => () => {
      dialog.close();
      resolve(agreed);
    };
    const yes = button({ label: confirm, look: "primary", onPress: answer(true) });
    yes.autofocus = true;
    const no = button({ label: APP_TEXT.cancel, onPress: answer(false) });
    const dialog = openDialog({ title, body: [el("p", {}, text)], actions: [no, yes] });
    dialog.addEventListener("close", () => resolve(false));
  });
}
