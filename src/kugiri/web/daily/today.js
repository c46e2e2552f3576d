// The head of the daily screen: today's chart, and the player's streak.

import { blankBoard } from "../board/blank.js";
/** @import { Diary } from "./diary.js" */
import { still } from "../board/still.js";
import { el } from "../lib/dom.js";
import { History } from "../state/history.js";
import { loadSave } from "../state/saves.js";
import { DAILY_TEXT, dateText, planText, resultText } from "../text/daily.js";
import { linkButton } from "../ui/button.js";
import { seal } from "../ui/icons.js";
import { shareButton } from "./share.js";
import { streaks } from "./streak.js";

/** @typedef {ReturnType<Diary["entry"]>} Entry */

/**
 * The clues stay hidden until the chart is started, as in the atlas.
 * @type {(diary: Diary, entry: Entry) => HTMLElement}
 */
function picture({ genre }, { chart, plan, progress }) {
  const board =
    chart && progress !== "new"
      ? still(chart.puzzle, new History(loadSave(chart.key)).drawing, "").element
      : blankBoard(genre.name, plan);
  return el("div", { class: "today-picture" }, board, progress === "finished" && seal());
}

/** @type {(diary: Diary, entry: Entry) => HTMLElement} */
function buttons({ genre, schedule }, { id, plan, progress, playable }) {
  const finished = progress === "finished";
  const open = {
    label: DAILY_TEXT.open[progress],
    href: `#/play/${id}`,
    look: finished ? "" : "primary",
  };
  return el(
    "div",
    { class: "row" },
    playable && linkButton(open),
    finished && shareButton(genre, schedule.today, plan, "primary"),
  );
}

/** @param {Diary} diary */
function tallies({ results, schedule }) {
  const { present, best } = streaks(results, schedule.today);
  const counts = [present, best, results.size].map((count, index) =>
    el("div", {}, el("dt", {}, DAILY_TEXT.tallies[index]), el("dd", {}, String(count))),
  );
  return el("dl", { class: "tallies" }, ...counts);
}

/** @param {Diary} diary */
export function todaySheet(diary) {
  const { today } = diary.schedule;
  const entry = diary.entry(today);
  const words = el(
    "div",
    {},
    el("p", { class: "caption" }, dateText(today, { weekday: "long" })),
    el("h2", {}, dateText(today, { day: "numeric", month: "long" })),
    el("p", { class: "soft" }, planText(entry.plan)),
    entry.result && el("p", { class: "today-result" }, resultText(entry.result)),
  );
  const head = el("div", { class: "today-head" }, picture(diary, entry), words);
  return el("section", { class: "today sheet" }, head, buttons(diary, entry), tallies(diary));
}
