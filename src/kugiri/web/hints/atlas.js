/** @import { AtlasPage } from "../atlas/screen.js" */
import { el } from "../lib/dom.js";
import { TECHNIQUES_TEXT } from "../text/hints.js";

/** @param {AtlasPage} page */
export function extendAtlas({ games }) {
  for (const [genre, { links }] of Object.entries(games)) {
    links.append(el("a", { href: `#/techniques/${genre}` }, TECHNIQUES_TEXT.link));
  }
}
