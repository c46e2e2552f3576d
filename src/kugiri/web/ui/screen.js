/** @import { Child } from "../lib/dom.js" */
import { el } from "../lib/dom.js";
import { APP_TEXT } from "../text/app.js";
import { button, linkButton } from "./button.js";
import { ICONS } from "./icons.js";
import { notify } from "./notice.js";

export function openSettings() {
  return import("../settings/dialog.js").then(
    (module) => module.showSettings(),
    () => void notify(APP_TEXT.unreachable),
  );
}

export function settingsButton() {
  return button({
    label: APP_TEXT.settings,
    icon: ICONS.settings,
    look: "quiet icon-only",
    onPress: openSettings,
  });
}

/**
 * The bar at the top of a screen: the way back to the atlas, the title and Settings.
 * @param {string} title also becomes the window's title
 * @param {{subtitle?: string, actions?: Child[]}} [options]
 */
export function topBar(title, { subtitle, actions = [] } = {}) {
  document.title = `${title} · ${APP_TEXT.name}`;
  return el(
    "header",
    { class: "top-bar" },
    linkButton({ label: APP_TEXT.atlas, icon: ICONS.back, look: "quiet icon-only", href: "#/" }),
    el(
      "div",
      { class: "titles" },
      el("h1", { tabindex: -1 }, title),
      subtitle && el("p", {}, subtitle),
    ),
    el("div", { class: "top-actions" }, ...actions, settingsButton()),
  );
}

/**
 * Fills `root` with a screen for reading: the top bar over one column.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {Child[]} content
 * @returns {HTMLElement} the column
 */
export function showPage(root, title, ...content) {
  const column = el("div", { class: "page" }, ...content);
  root.replaceChildren(topBar(title), column);
  return column;
}
