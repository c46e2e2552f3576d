// About one game: whose rules they are, its shelves, and where progress is kept.

/** @import { Shelf, Show } from "../types.js" */
import { el } from "../lib/dom.js";
import { LEVEL_TEXT, sizeText } from "../text/app.js";
import { ATLAS_TEXT } from "../text/atlas.js";
import { ABOUT_TEXT } from "../text/learn.js";
import { showPage } from "../ui/screen.js";
import { gameTabs, genreNamed } from "../ui/tabs.js";
import { loadLesson, prepare } from "./content.js";
import { onward, shelvesOf } from "./onward.js";

/** @param {Shelf} shelf */
function shelfRow(shelf) {
  const counts = Object.keys(LEVEL_TEXT).map(
    (level) => shelf.charts.filter((chart) => chart.level === level).length,
  );
  const cells = [shelf.charts.length, ...counts].map((count) =>
    el("td", {}, count ? String(count) : ABOUT_TEXT.none),
  );
  return el("tr", {}, el("th", { scope: "row" }, sizeText(shelf)), ...cells);
}

/**
 * @param {string} caption
 * @param {Shelf[]} shelves
 */
function shelfTable(caption, shelves) {
  const columns = [...ABOUT_TEXT.columns, ...Object.values(LEVEL_TEXT)];
  const heads = columns.map((column) => el("th", { scope: "col" }, column));
  return el(
    "table",
    { class: "holdings" },
    el("caption", {}, caption),
    el("thead", {}, el("tr", {}, ...heads)),
    el("tbody", {}, ...shelves.map(shelfRow)),
  );
}

/** @param {Shelf[]} shelves */
function holdings(shelves) {
  const tables = [true, false].map((classic) => {
    const group = shelves.filter((shelf) => shelf.classic === classic);
    return group.length > 0 && shelfTable(classic ? ATLAS_TEXT.classic : ATLAS_TEXT.further, group);
  });
  return el("div", { class: "sheet" }, ...tables);
}

/** @type {Show} */
export async function show(root, [name]) {
  const genre = genreNamed(name);
  const [lesson, atlas] = await Promise.all([loadLesson(genre.name), prepare()]);
  if (!root.isConnected) return;
  const shelves = shelvesOf(atlas, genre);
  const charts = shelves.flatMap((shelf) => shelf.charts).length;
  const { headings } = ABOUT_TEXT;
  root.className = "lesson";
  showPage(
    root,
    ABOUT_TEXT.title(genre.title),
    gameTabs("about", genre),
    el("p", { class: "lead" }, lesson.origin),
    el("h2", {}, headings.shelves),
    el("p", {}, ABOUT_TEXT.shelves(charts, shelves.length)),
    holdings(shelves),
    el("h2", {}, headings.levels),
    el(
      "p",
      {},
      ABOUT_TEXT.levels,
      " ",
      el("a", { href: `#/techniques/${genre.name}` }, ABOUT_TEXT.techniques),
    ),
    el("h2", {}, headings.answers),
    el("p", {}, ABOUT_TEXT.answers),
    el("h2", {}, headings.progress),
    el("p", {}, ABOUT_TEXT.progress, " ", el("a", { href: "#/progress" }, ABOUT_TEXT.transfer)),
    el("p", {}, atlas.server ? ABOUT_TEXT.server : ABOUT_TEXT.noServer),
    onward(atlas, genre, ["learn", "watch"]),
  );
}
