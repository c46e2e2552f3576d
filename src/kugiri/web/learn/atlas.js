// The lessons' part of the atlas: each game's links, and the first visit's banner.

/** @import { AtlasPage } from "../atlas/screen.js" */
import { el } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { LEARN_TEXT } from "../text/learn.js";
import { noteWelcomed, wasWelcomed, welcomeBanner } from "./welcome.js";

/** @param {AtlasPage} page */
export async function extendAtlas({ games, top, signal }) {
  const { learn, about } = LEARN_TEXT.screens;
  for (const [genre, { links }] of Object.entries(games)) {
    links.prepend(
      el("a", { href: `#/learn/${genre}` }, learn),
      el(
        "a",
        { href: `#/watch/${genre}`, "aria-label": LEARN_TEXT.screens.watch },
        LEARN_TEXT.watch,
      ),
    );
    links.append(el("a", { href: `#/about/${genre}` }, about));
  }
  if (wasWelcomed()) return;
  await loadStyles("learn");
  if (signal.aborted) return;
  top.append(welcomeBanner());
  noteWelcomed();
}
