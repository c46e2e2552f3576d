// Streaks are worked out from the first results, so they travel in a progress file with those.

/** @import { Result } from "../records/store.js" */
import { allResults } from "../records/store.js";
import { DAY_MS, dailyId, dayOf, later } from "./days.js";

/** So that a chart begun just before the day turns is not lost to the streak. */
const GRACE_MS = 60 * 60 * 1000;

/**
 * A game's finished daily charts, by day.
 * @param {string} genre
 * @returns {Map<string, Result>}
 */
export function dailyResults(genre) {
  const results = new Map();
  for (const result of allResults().values()) {
    const day = dayOf(result.chart);
    if (day && result.chart === dailyId(genre, day)) results.set(day, result);
  }
  return results;
}

/** @type {(day: string, result: Result) => boolean} */
export const onItsDay = (day, { finished }) => finished < Date.parse(day) + DAY_MS + GRACE_MS;

/**
 * A streak is a run of days whose charts were each finished on their day.
 * The present one lives on until today is missed.
 * @param {Map<string, Result>} results
 * @param {string} today
 */
export function streaks(results, today) {
  const days = [...results].flatMap(([day, result]) => (onItsDay(day, result) ? [day] : []));
  /** @type {Map<string, number>} */
  const runs = new Map();
  for (const day of days.sort()) runs.set(day, (runs.get(later(day, -1)) ?? 0) + 1);
  const present = runs.get(today) ?? runs.get(later(today, -1)) ?? 0;
  return { present, best: Math.max(0, ...runs.values()) };
}
