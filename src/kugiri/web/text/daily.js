/** @import { Weekday } from "../daily/schedule.js" */
/** @import { Result } from "../records/store.js" */
import { APP_TEXT, LEVEL_TEXT, sizeText } from "./app.js";
import { STANDING_TEXT, timeText } from "./records.js";

/** @type {(day: string, parts: Intl.DateTimeFormatOptions) => string} */
export const dateText = (day, parts) =>
  new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** @param {string} day */
const shortDate = (day) => dateText(day, { day: "numeric", month: "short", year: "numeric" });

/** @param {Weekday} plan */
export const planText = (plan) => `${sizeText(plan)} · ${LEVEL_TEXT[plan.level]}`;

/** @param {Result} result */
export const resultText = ({ ms, standing }) => `${timeText(ms)} · ${STANDING_TEXT[standing]}`;

export const DAILY_TEXT = {
  /** @param {string} game */
  title: (game) => `Daily ${game}`,
  /** @type {(game: string, day: string) => string} */
  chartTitle: (game, day) => `${game}, ${dateText(day, { day: "numeric", month: "short" })}`,
  /** @param {number} streak */
  button: (streak) => (streak > 1 ? `Daily · ${streak} days` : "Daily chart"),
  /** @param {number} days */
  streak: (days) => `${days}-day streak`,
  calendar: "Calendar",
  /** @type {Record<string, string>} */
  open: { new: "Play today’s chart", started: "Continue today’s chart", finished: "See the chart" },
  tallies: ["Streak", "Best streak", "Finished"],
  records: "Today’s records",
  preparing: "Preparing this day’s chart…",
  offline:
    "The server cannot be reached. You can still play the daily charts that you have opened.",
  /** @param {number} ms */
  countdown: (ms) => {
    const minutes = Math.ceil(ms / 60_000);
    const hours = Math.floor(minutes / 60);
    return `Next chart in ${hours ? `${hours} h ` : ""}${minutes % 60} min.`;
  },
  note: "The day turns at midnight UTC for everyone. A streak counts the days whose chart you finished on the day, with an hour’s grace. Past charts stay open, and have records too.",
};

/** @type {Record<string, string>} */
const STATES = {
  new: "New",
  started: "Started",
  finished: "Finished on the day",
  late: "Finished later",
};

export const CALENDAR_TEXT = {
  previous: "Previous month",
  next: "Next month",
  states: STATES,
  /** @type {(day: string, plan: Weekday, state: string, ms?: number) => string} */
  day: (day, plan, state, ms) =>
    [
      dateText(day, { day: "numeric", month: "long" }),
      planText(plan),
      STATES[state],
      ...(ms === undefined ? [] : [timeText(ms)]),
    ].join(", "),
};

export const SHARE_TEXT = {
  button: "Share result",
  title: "Share your result",
  note: "It gives nothing of the chart away.",
  copy: "Copy",
  send: "Send…",
  copied: "Copied.",
  selected: "The browser did not allow copying. The text is selected for you to copy.",
  /** @type {(game: string, day: string) => string} */
  heading: (game, day) => `${APP_TEXT.name} daily ${game}, ${shortDate(day)}`,
  /** @type {(plan: Weekday, result: Result) => string} */
  result: (plan, result) => `${planText(plan)} · ${resultText(result)}`,
  /** @type {(week: boolean[], days: number) => string} */
  streak: (week, days) =>
    `${week.map((kept) => (kept ? "●" : "○")).join("")} ${DAILY_TEXT.streak(days)}`,
};
