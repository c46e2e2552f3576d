/** @import { Play } from "../play/play.js" */
import { el } from "../lib/dom.js";
import { LEARN_TEXT } from "../text/learn.js";
import { linkButton } from "../ui/button.js";

const BOOK_ICON = "M12 7c-2-2-5-2.5-8-2v13c3-.5 6 0 8 2 2-2 5-2.5 8-2V5c-3-.5-6 0-8 2zv13";

/**
 * A newcomer who arrives by a link to a chart has seen no atlas, and finds the rules here.
 * @param {Play} play
 */
export function install({ menu, session: { genre }, slots }) {
  const [label, href] = [LEARN_TEXT.screens.learn, `#/learn/${genre.name}`];
  menu.push({ label, icon: BOOK_ICON, onPress: () => location.assign(href) });
  const link = linkButton({ label, href, icon: BOOK_ICON, look: "quiet" });
  slots.result.after(el("div", { class: "reminder" }, el("p", {}, genre.tagline), link));
}
