// Screens that exist once for each game: `#/SCREEN/GENRE`.

/** @import { Genre } from "../types.js" */
import { GENRES } from "../genres/index.js";
import { el } from "../lib/dom.js";
import { APP_TEXT } from "../text/app.js";
import { TABS_TEXT } from "../text/tabs.js";

/**
 * The genre that an address names, or the first where it names none.
 * @param {string} [name]
 * @returns {Genre}
 */
export function genreNamed(name = Object.keys(GENRES)[0]) {
  if (!Object.hasOwn(GENRES, name)) throw new Error(APP_TEXT.noScreen);
  return GENRES[name];
}

/**
 * Links to the same screen of each game. Its styles are in css/tabs.css.
 * @param {string} screen
 * @param {Genre} current
 */
export function gameTabs(screen, current) {
  const links = Object.values(GENRES).map(({ name, title }) =>
    el(
      "a",
      { href: `#/${screen}/${name}`, "aria-current": name === current.name && "page" },
      title,
    ),
  );
  return el("nav", { class: "tabs", "aria-label": TABS_TEXT.games }, ...links);
}
