// The Progress page: each shelf summed up, the player's name, export and import.

/** @import { Atlas, Genre, Shelf, Show } from "../types.js" */
/** @import { Result } from "./store.js" */
import { GENRES } from "../genres/index.js";
import { el } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { loadAtlas } from "../puzzle/charts.js";
import { sizeText } from "../text/app.js";
import { ERASE_TEXT, NAME_TEXT, PROGRESS_TEXT, TRANSFER_TEXT } from "../text/progress.js";
import { timeText } from "../text/records.js";
import { button } from "../ui/button.js";
import { showPage } from "../ui/screen.js";
import { exportProgress, importProgress } from "./file.js";
import { eraseControls, nameForm, report, statusLine } from "./name.js";
import { loadPlayer } from "./player.js";
import { loadResult } from "./store.js";

/**
 * @param {Shelf} shelf
 * @returns {Result[]}
 */
function resultsOn({ charts }) {
  return charts.flatMap(({ key }) => loadResult(key) ?? []);
}

/** @param {Shelf} shelf */
function shelfRow(shelf) {
  const results = resultsOn(shelf);
  const unaided = results.filter(({ standing }) => standing !== "aided");
  const times = unaided.map(({ ms }) => ms).sort((a, b) => a - b);
  const median = (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2;
  const cells = [
    PROGRESS_TEXT.count(results.length, shelf.charts.length),
    String(results.filter(({ standing }) => standing === "ranked").length),
    ...[times[0], median].map((ms) => (times.length > 0 ? timeText(ms) : PROGRESS_TEXT.nothing)),
  ];
  const size = el("th", { scope: "row" }, sizeText(shelf));
  const row = el(
    "tr",
    { "data-shelf": shelf.id },
    size,
    ...cells.map((text) => el("td", {}, text)),
  );
  row.style.setProperty("--finished", `${(100 * results.length) / shelf.charts.length}%`);
  return row;
}

/**
 * @param {Genre} genre
 * @param {Atlas} atlas
 */
function gameSheet({ name, title }, atlas) {
  const shelves = atlas.shelves.filter(({ genre }) => genre === name);
  const results = shelves.flatMap(resultsOn);
  const all = shelves.flatMap(({ charts }) => charts).length;
  const ms = results.reduce((sum, result) => sum + result.ms, 0);
  const heads = PROGRESS_TEXT.columns.map((column) => el("th", { scope: "col" }, column));
  const table = el(
    "table",
    { class: "shelves", "aria-label": title },
    el("thead", {}, el("tr", {}, ...heads)),
    el("tbody", {}, ...shelves.map(shelfRow)),
  );
  const total = el("p", { class: "soft" }, PROGRESS_TEXT.total(results.length, all, ms));
  return el("section", { class: "sheet" }, el("h2", {}, title), total, table);
}

/** @param {() => void} onImported */
function transferControls(onImported) {
  const line = statusLine();
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    // Emptied, so that choosing the same file again is a change too.
    picker.value = "";
    if (file) report(line, () => importProgress(file).finally(onImported));
  });
  const buttons = [
    button({ label: TRANSFER_TEXT.export, onPress: exportProgress }),
    button({ label: TRANSFER_TEXT.import, onPress: () => picker.click() }),
  ];
  return [el("div", { class: "row" }, ...buttons, picker), line];
}

/** @type {Show} */
export async function show(root) {
  const [atlas] = await Promise.all([loadAtlas(), loadStyles("records")]);
  const games = el("div", { class: "progress-games" });
  const name = nameForm();
  const refresh = () => {
    games.replaceChildren(...Object.values(GENRES).map((genre) => gameSheet(genre, atlas)));
    const input = name.querySelector("input");
    if (input) input.value = loadPlayer().name ?? "";
  };
  refresh();
  /** @type {(heading: string, ...content: (HTMLElement | false)[]) => HTMLElement} */
  const section = (heading, ...content) =>
    el("section", { class: "progress-part" }, el("h2", {}, heading), ...content);
  showPage(
    root,
    PROGRESS_TEXT.title,
    games,
    el("p", {}, el("small", {}, PROGRESS_TEXT.note)),
    atlas.server && section(NAME_TEXT.title, name),
    section(
      TRANSFER_TEXT.heading,
      el("p", {}, TRANSFER_TEXT.note, " ", atlas.server && TRANSFER_TEXT.secret),
      ...transferControls(refresh),
    ),
    atlas.server &&
      section(ERASE_TEXT.heading, el("p", {}, ERASE_TEXT.note), ...eraseControls(refresh)),
  );
}
