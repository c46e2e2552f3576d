// The whole of the player's own shelf, from which puzzles can be removed.

/** @import { Show } from "../types.js" */
import { el } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { hasServer } from "../records/api.js";
import { OWN_TEXT } from "../text/own.js";
import { button, linkButton } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { ICONS } from "../ui/icons.js";
import { announce } from "../ui/notice.js";
import { showPage } from "../ui/screen.js";
import { ownCard } from "./card.js";
import { ownCodes, unshelve } from "./store.js";

/** Each card draws a whole board, so a long shelf is shown a part at a time. */
const AT_ONCE = 30;

/** @type {(code: string, onRemoved: () => void) => Promise<HTMLElement>} */
async function removableCard(code, onRemoved) {
  const { chart, card } = await ownCard(code);
  const onPress = async () => {
    if (!(await ask(OWN_TEXT.removal(chart.title)))) return;
    const neighbour = card.nextElementSibling ?? card.previousElementSibling;
    unshelve(chart);
    card.remove();
    (neighbour?.querySelector("button") ?? document.querySelector("h1"))?.focus();
    announce(OWN_TEXT.removed);
    onRemoved();
  };
  const remove = button({ label: OWN_TEXT.remove, look: "quiet", onPress });
  remove.ariaLabel = `${OWN_TEXT.remove} ${chart.title}`;
  card.append(remove);
  return card;
}

/** @type {Show} */
export async function show(root) {
  const waiting = ownCodes();
  const list = el("ul", { class: "cards" });
  const empty = el("p", { class: "own-empty" }, OWN_TEXT.empty);
  const refresh = () => {
    more.hidden = waiting.length === 0;
    empty.hidden = list.hasChildNodes() || !more.hidden;
  };
  const showMore = async () => {
    const cards = await Promise.all(
      waiting.splice(0, AT_ONCE).map((code) => removableCard(code, refresh)),
    );
    list.append(...cards);
    cards[0]?.querySelector("a")?.focus();
    refresh();
  };
  const more = button({ label: OWN_TEXT.more, onPress: showMore });
  const [server] = await Promise.all([hasServer(), showMore(), loadStyles("own")]);
  if (!root.isConnected) return;
  const make = linkButton({
    label: OWN_TEXT.newPuzzle,
    icon: ICONS.plus,
    look: "primary",
    href: "#/new",
  });
  showPage(
    root,
    OWN_TEXT.shelf,
    el("p", { class: "soft" }, OWN_TEXT.lead),
    el("div", { class: "own sheet" }, list, empty),
    el("div", { class: "row" }, server && make, more),
  );
}
