// The ways from one of a game's lessons to the others, and to a chart.

/** @import { Atlas, Genre } from "../types.js" */
import { playButton } from "../atlas/game.js";
import { el } from "../lib/dom.js";
import { LEARN_TEXT } from "../text/learn.js";
import { linkButton } from "../ui/button.js";

/** @typedef {keyof typeof LEARN_TEXT.screens} Screen */

export const PLAY_ICON = "M8 5.5v13l11-6.5z";

/**
 * @param {Atlas} atlas
 * @param {Genre} genre
 */
export function shelvesOf(atlas, genre) {
  return atlas.shelves.filter((shelf) => shelf.genre === genre.name);
}

/**
 * @param {Screen} screen
 * @param {Genre} genre
 */
export function lessonButton(screen, genre) {
  const icon = screen === "watch" ? PLAY_ICON : undefined;
  return linkButton({ label: LEARN_TEXT.screens[screen], icon, href: `#/${screen}/${genre.name}` });
}

/**
 * @param {Atlas} atlas
 * @param {Genre} genre
 * @param {Screen[]} screens
 */
export function onward(atlas, genre, screens) {
  const lessons = screens.map((screen) => lessonButton(screen, genre));
  return el("div", { class: "onward row" }, playButton(shelvesOf(atlas, genre)), ...lessons);
}
