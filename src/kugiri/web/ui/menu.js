/** @import { Face } from "./button.js" */
import { el } from "../lib/dom.js";
import { APP_TEXT } from "../text/app.js";
import { button } from "./button.js";
import { openDialog } from "./dialog.js";

/** @typedef {Face & {onPress: () => unknown, when?: () => boolean}} MenuItem */

/**
 * Shows those of the items that apply just now.
 * @param {MenuItem[]} items
 */
export function openMenu(items) {
  const offered = items.filter(({ when }) => when?.() ?? true);
  const buttons = offered.map((item) => {
    const onPress = () => {
      dialog.close();
      item.onPress();
    };
    return button({ ...item, look: "quiet", onPress });
  });
  buttons[0]?.toggleAttribute("autofocus");
  const dialog = openDialog({
    title: APP_TEXT.menu,
    body: [el("div", { class: "menu" }, ...buttons)],
  });
}
