// In the atlas: the way to New puzzle, and the front of the player's own shelf.

/** @import { AtlasPage } from "../atlas/screen.js" */
/** @import { Atlas } from "../types.js" */
import { el, uniqueId } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { OWN_TEXT } from "../text/own.js";
import { linkButton } from "../ui/button.js";
import { ICONS } from "../ui/icons.js";
import { ownCard } from "./card.js";
import { ownCodes } from "./store.js";

/** Whole rows of three on a phone, and one row on a desktop. */
const SHOWN = 9;

/**
 * @param {AtlasPage} page
 * @param {Atlas} atlas
 */
export async function extendAtlas({ nav, bottom }, { server }) {
  const face = { label: OWN_TEXT.newPuzzle, icon: ICONS.plus, look: "quiet", href: "#/new" };
  if (server) nav.append(linkButton(face));
  const codes = ownCodes();
  if (codes.length === 0) return;
  const [cards] = await Promise.all([
    Promise.all(codes.slice(0, SHOWN).map(ownCard)),
    loadStyles("own"),
  ]);
  const id = uniqueId();
  const all = el("a", { href: "#/shelf" }, OWN_TEXT.all(codes.length));
  bottom.append(
    el(
      "section",
      { class: "own sheet", "aria-labelledby": id },
      el("div", { class: "own-head" }, el("h2", { id }, OWN_TEXT.shelf), all),
      el("ul", { class: "cards" }, ...cards.map(({ card }) => card)),
    ),
  );
}
