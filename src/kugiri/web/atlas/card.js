/** @import { Chart } from "../types.js" */
import { still } from "../board/still.js";
import { GENRES } from "../genres/index.js";
import { el } from "../lib/dom.js";
import { cardNote, progressOf } from "../records/results.js";
import { History } from "../state/history.js";
import { loadSave } from "../state/saves.js";
import { LEVEL_TEXT } from "../text/app.js";
import { ATLAS_TEXT } from "../text/atlas.js";
import { seal } from "../ui/icons.js";

/** @param {string | null} level */
function levelTag(level) {
  const rank = Object.keys(LEVEL_TEXT).indexOf(level ?? "") + 1;
  return level && rank > 0 && el("span", { class: `level level-${rank}` }, LEVEL_TEXT[level]);
}

/**
 * The player's own drawing. A chart that has not been started shows an empty grid instead.
 * @param {Chart} chart
 * @param {boolean} started
 */
function thumbnail({ puzzle, key }, started) {
  const shown = started ? puzzle : { ...puzzle, clues: puzzle.clues.map(() => null) };
  const { drawing } = new History(started ? loadSave(key) : null);
  return still(shown, drawing, "").element;
}

/**
 * A chart's card: a link with its picture, name, level and times. It goes in a `ul.cards`.
 * @param {Chart} chart
 * @param {{name: string, href: string}} face
 */
export function chartCard(chart, { name, href }) {
  const progress = progressOf(chart);
  const link = el(
    "a",
    { class: `card ${progress}`, href },
    el(
      "span",
      { class: "card-picture" },
      thumbnail(chart, progress !== "new"),
      progress === "finished" && seal(),
    ),
    // Out of its shelf, as in a screen reader's list of links, a number alone says little.
    chart.shelf && el("span", { class: "unseen" }, `${GENRES[chart.puzzle.genre].title} `),
    el("span", { class: "card-name" }, name),
    " ",
    levelTag(chart.level),
    el("span", { class: "unseen" }, `, ${ATLAS_TEXT.progress[progress]} `),
    cardNote(chart),
  );
  return el("li", {}, link);
}
