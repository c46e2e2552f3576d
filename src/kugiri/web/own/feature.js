/** @import { Play } from "../play/play.js" */
import { hasServer } from "../records/api.js";
import { OWN_TEXT } from "../text/own.js";
import { linkButton } from "../ui/button.js";
import { ICONS } from "../ui/icons.js";
import { shelve } from "./store.js";

/**
 * Whatever is played without an id came from a link, and goes on the player's own shelf.
 * @param {Play} play
 */
export async function install({ chart, finishParts }) {
  if (chart.id !== null) return;
  shelve(chart.puzzle);
  if (!(await hasServer())) return;
  finishParts.push(() =>
    linkButton({ label: OWN_TEXT.newPuzzle, icon: ICONS.plus, href: "#/new" }),
  );
}
