// A month of daily charts, with buttons that turn to the other months.

/** @import { Diary } from "./diary.js" */
import { el, uniqueId } from "../lib/dom.js";
import { LEVEL_TEXT } from "../text/app.js";
import { CALENDAR_TEXT, dateText } from "../text/daily.js";
import { button, setEnabled } from "../ui/button.js";
import { ICONS } from "../ui/icons.js";
import { DAY_MS, later, monthOf, weekdayOf } from "./days.js";

/** @type {(diary: Diary, day: string) => HTMLElement} */
function dayMark(diary, day) {
  const { id, plan, progress, result, onTime, playable } = diary.entry(day);
  const number = String(Number(day.slice(8)));
  const state = progress === "finished" && !onTime ? "late" : progress;
  if (!playable) return el("span", { class: `day ${result ? state : "closed"}` }, number);
  const label = CALENDAR_TEXT.day(day, plan, state, result?.ms);
  const current = day === diary.schedule.today && "date";
  const face = { href: `#/play/${id}`, "aria-label": label, title: label, "aria-current": current };
  return el("a", { class: `day ${state}`, ...face }, number);
}

/** @type {(diary: Diary, month: string) => HTMLElement[]} */
function weeks(diary, month) {
  const monday = later(month, -weekdayOf(month));
  const count = Math.ceil((Date.parse(monthOf(month, 1)) - Date.parse(monday)) / DAY_MS / 7);
  return Array.from({ length: count }, (_, week) => {
    const days = Array.from({ length: 7 }, (_, weekday) => later(monday, 7 * week + weekday));
    return el(
      "tr",
      {},
      ...days.map((day) => el("td", {}, monthOf(day) === month && dayMark(diary, day))),
    );
  });
}

/** @param {Diary} diary */
function weekdayHeads({ schedule: { today, week } }) {
  const heads = week.map(({ level }, weekday) => {
    const name = dateText(later(today, weekday - weekdayOf(today)), { weekday: "short" });
    return el("th", { scope: "col" }, name, " ", el("small", {}, LEVEL_TEXT[level]));
  });
  return el("thead", {}, el("tr", {}, ...heads));
}

function legend() {
  const items = /** @type {const} */ (["finished", "late", "started"]).map((state) =>
    el("li", {}, el("i", { class: `day ${state}` }), CALENDAR_TEXT.states[state]),
  );
  return el("ul", { class: "calendar-legend", "aria-hidden": "true" }, ...items);
}

/** @param {Diary} diary */
export function calendar(diary) {
  const { first, today } = diary.schedule;
  const id = uniqueId();
  const heading = el("h2", { id, "aria-live": "polite" });
  const body = el("tbody");
  let month = monthOf(today);
  const turn = (/** @type {number} */ months) => {
    month = monthOf(month, months);
    heading.textContent = dateText(month, { month: "long", year: "numeric" });
    body.replaceChildren(...weeks(diary, month));
    setEnabled(back, month > first);
    setEnabled(on, month < monthOf(today));
  };
  const look = "quiet icon-only";
  const back = button({
    label: CALENDAR_TEXT.previous,
    icon: ICONS.back,
    look,
    onPress: () => turn(-1),
  });
  const on = button({
    label: CALENDAR_TEXT.next,
    icon: ICONS.forward,
    look,
    onPress: () => turn(1),
  });
  turn(0);
  return el(
    "section",
    { class: "calendar sheet" },
    el("div", { class: "calendar-head" }, heading, back, on),
    el("table", { "aria-labelledby": id }, weekdayHeads(diary), body),
    legend(),
  );
}
