/** @import { Chart, Show } from "../types.js" */
import { loadAll, parts } from "../app/parts.js";
import { GENRES } from "../genres/index.js";
import { el, svg } from "../lib/dom.js";
import { playEvents } from "../play/play.js";
import { loadAtlas } from "../puzzle/charts.js";
import { APP_TEXT } from "../text/app.js";
import { ATLAS_TEXT } from "../text/atlas.js";
import { seal } from "../ui/icons.js";
import { settingsButton } from "../ui/screen.js";
import { gameSection } from "./game.js";
import { openShelves } from "./shelf.js";

/**
 * The places in the atlas that other parts of the game fill.
 * @typedef {object} AtlasPage
 * @property {HTMLElement} nav Links to other screens, under the masthead.
 * @property {HTMLElement} top Banners, above the games.
 * @property {Record<string, {buttons: HTMLElement, links: HTMLElement}>} games By genre: beside
 *   its Play button, and the line of plain links under that.
 * @property {HTMLElement} bottom Sections, below the games.
 * @property {AbortSignal} signal Aborts when the player leaves.
 */

/** The name in Japanese, 区切り, drawn so that it needs no font. */
const SCRIPT =
  "M21 3H3v18h19M17 6.5q-2.5 7.5-10 11.5M8.5 8q5.5 3.5 10 9.5" +
  "M27 10.5l10-2M31 3v12q0 2 2 1.5l3.5-1M38.5 4.5H48q0 14-1.5 16-.8 1-3.5.5M42.5 4.5q0 12-7.5 17" +
  "M58.5 3.5q-2 5.5-.5 11 2-9 7-9 4 0 4 6.5 0 8-8.5 10";

/** @type {Chart | null} */
let lastPlayed = null;

playEvents.on("open", ({ chart }) => {
  lastPlayed = chart;
  openShelves.add(chart.shelf);
});

function masthead() {
  const name = el("h1", { tabindex: -1 }, APP_TEXT.name);
  const script = svg(
    "svg",
    { class: "script", viewBox: "0 0 76 24", "aria-hidden": "true" },
    svg("path", { d: SCRIPT }),
  );
  const titles = el(
    "div",
    { class: "titles" },
    el("div", {}, name, script),
    el("p", {}, ATLAS_TEXT.motto),
  );
  return el("header", { class: "masthead" }, seal(), titles, settingsButton());
}

/**
 * Puts the focus on the card of the chart that the player has just left.
 * @param {HTMLElement} root
 */
function returnToCard(root) {
  const cards = [...root.querySelectorAll("a.card")];
  const card = cards.find((link) => link.getAttribute("href") === `#/play/${lastPlayed?.id}`);
  lastPlayed = null;
  if (card instanceof HTMLElement) card.focus();
}

/** @type {Show} */
export async function showAtlas(root) {
  const atlas = await loadAtlas();
  if (!root.isConnected) return;
  const leaving = new AbortController();
  const games = Object.values(GENRES).map((genre) => {
    const shelves = atlas.shelves.filter((shelf) => shelf.genre === genre.name);
    return /** @type {const} */ ([genre.name, gameSection(genre, shelves, leaving.signal)]);
  });
  /** @type {AtlasPage} */
  const page = {
    nav: el("nav", { class: "atlas-nav" }),
    top: el("div", { class: "atlas-top" }),
    games: Object.fromEntries(games),
    bottom: el("div", { class: "atlas-bottom" }),
    signal: leaving.signal,
  };
  const columns = el("div", { class: "games" }, ...games.map(([, game]) => game.element));
  document.title = APP_TEXT.name;
  root.className = "atlas";
  root.append(
    masthead(),
    page.nav,
    page.top,
    columns,
    page.bottom,
    el("footer", {}, ATLAS_TEXT.credit),
  );
  returnToCard(root);
  loadAll(parts.atlasSections).then(async (sections) => {
    for (const section of sections) if (root.isConnected) await section.extendAtlas(page, atlas);
    root.dataset.ready = "";
  });
  return () => leaving.abort();
}
