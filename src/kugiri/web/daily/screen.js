// The daily screen of one game: today's chart, the calendar and today's records.

/** @import { Genre, Show } from "../types.js" */
import { el } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { hasServer } from "../records/api.js";
import { fastestTimes } from "../records/fastest.js";
import { APP_TEXT } from "../text/app.js";
import { DAILY_TEXT } from "../text/daily.js";
import { showPage } from "../ui/screen.js";
import { gameTabs, genreNamed } from "../ui/tabs.js";
import { calendar } from "./calendar.js";
import { fetchChart } from "./chart.js";
import { Diary } from "./diary.js";
import { loadSchedule, today, untilTomorrow } from "./schedule.js";
import { todaySheet } from "./today.js";

const TICK_MS = 1000;

/**
 * The server makes a chart when first asked, and has no records of it before.
 * Asking now also has it ready, offline too, by the time the player chooses it.
 * @type {(diary: Diary, signal: AbortSignal) => HTMLElement}
 */
function todaysRecords(diary, signal) {
  const { id, result } = diary.entry(diary.schedule.today);
  const section = el("section", { class: "daily-records sheet", hidden: true });
  const fill = () => {
    section.append(
      el("h2", {}, DAILY_TEXT.records),
      fastestTimes(id, result?.reason === "accepted"),
    );
    section.hidden = false;
  };
  // Choosing the chart asks again, and reports what is wrong.
  fetchChart(id, signal).then(fill, () => {});
  return section;
}

/** @type {(genre: Genre, signal: AbortSignal) => Promise<{day: string, parts: HTMLElement[]}>} */
async function sheets(genre, signal) {
  const schedule = await loadSchedule();
  const diary = new Diary(genre, schedule);
  const last = schedule.online
    ? todaysRecords(diary, signal)
    : el("p", { class: "daily-records sheet" }, DAILY_TEXT.offline);
  return { day: schedule.today, parts: [todaySheet(diary), calendar(diary), last] };
}

/** @type {Show} */
export async function show(root, [name]) {
  const genre = genreNamed(name);
  if (!(await hasServer())) throw new Error(APP_TEXT.noScreen);
  const leaving = new AbortController();
  const styles = ["tabs", "records", "daily"].map(loadStyles);
  let [{ day, parts }] = await Promise.all([sheets(genre, leaving.signal), ...styles]);
  if (!root.isConnected) return leaving.abort();
  const content = el("div", { class: "daily-sheets" }, ...parts);
  const countdown = el("b");
  const tick = async () => {
    const text = DAILY_TEXT.countdown(untilTomorrow());
    if (countdown.textContent !== text) countdown.textContent = text;
    if (today() === day) return;
    day = today();
    content.replaceChildren(...(await sheets(genre, leaving.signal)).parts);
  };
  const timer = setInterval(tick, TICK_MS);
  tick();
  root.className = "daily";
  const note = el("p", { class: "daily-note" }, countdown, " ", DAILY_TEXT.note);
  showPage(root, DAILY_TEXT.title(genre.title), gameTabs("daily", genre), content, note);
  return () => {
    clearInterval(timer);
    leaving.abort();
  };
}
