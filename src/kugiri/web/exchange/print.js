// One chart on paper, through the browser's own printing, so it needs no server.

/** @import { Chart } from "../types.js" */
import { Board } from "../board/board.js";
import { GENRES } from "../genres/index.js";
import { loadLesson } from "../learn/content.js";
import { el } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { aid } from "../records/aid.js";
import { LEVEL_TEXT, sizeText } from "../text/app.js";
import { PLAY_TEXT } from "../text/play.js";

/**
 * @param {Chart} chart
 * @param {string[]} rules
 */
function sheetOf({ puzzle, title, level }, rules) {
  const { genre, grid, meta } = puzzle;
  const facts = [
    !title.includes(GENRES[genre].title) && GENRES[genre].title,
    sizeText(grid),
    level && Object.hasOwn(LEVEL_TEXT, level) && LEVEL_TEXT[level],
    meta.author && PLAY_TEXT.by(meta.author),
  ];
  return el(
    "article",
    { class: "print-sheet" },
    el("header", {}, el("h1", {}, title), el("p", {}, facts.filter(Boolean).join(" · "))),
    el("ol", {}, ...rules.map((rule) => el("li", {}, rule))),
    new Board(puzzle, { label: title }).element,
  );
}

/** @param {Chart} chart */
export async function printChart(chart) {
  const [{ rules }] = await Promise.all([loadLesson(chart.puzzle.genre), loadStyles("paper")]);
  if (chart.id && !(await aid(chart, "print"))) return;
  const sheet = sheetOf(
    chart,
    rules.map((rule) => rule.text),
  );
  document.querySelector(".print-sheet")?.remove();
  document.body.append(sheet);
  print();
  // Phones lay the page out after `afterprint`, so the sheet stays until the player is back.
  for (const type of ["pointerdown", "keydown", "hashchange"]) {
    addEventListener(type, () => sheet.remove(), { once: true });
  }
}
