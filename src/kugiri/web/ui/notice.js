/** @import { Child } from "../lib/dom.js" */
import { el } from "../lib/dom.js";
import { APP_TEXT } from "../text/app.js";
import { button } from "./button.js";
import { ICONS } from "./icons.js";

const KEPT_ANNOUNCEMENTS = 5;

/**
 * Shows a notice that blocks nothing and stays until it is dismissed. It is not shown twice at once.
 * @param {string} text
 * @param {Child} [action] a button
 * @returns {HTMLElement}
 */
export function notify(text, action) {
  const tray = document.getElementById("notices");
  const same = [...(tray?.children ?? [])].find((other) => other.firstChild?.textContent === text);
  if (same instanceof HTMLElement) return same;
  const dismiss = button({
    label: APP_TEXT.dismiss,
    icon: ICONS.close,
    look: "quiet icon-only",
    onPress: () => notice.remove(),
  });
  const notice = el("div", { class: "notice" }, el("p", {}, text), action, dismiss);
  tray?.append(notice);
  return notice;
}

/** What was said of one board is not true of the next. */
export function clearAnnouncements() {
  document.getElementById("announcements")?.replaceChildren();
}

/**
 * Says something to a screen reader only.
 * @param {string} text
 */
export function announce(text) {
  const log = document.getElementById("announcements");
  log?.append(el("p", {}, text));
  if (log && log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}
