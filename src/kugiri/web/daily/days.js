// A day is written `2030-01-07`. It is a day of UTC, whatever the player's time zone.

export const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {number} ms since 1970 */
export const dayAt = (ms) => new Date(ms).toISOString().slice(0, 10);

/** @type {(day: string, days: number) => string} */
export const later = (day, days) => dayAt(Date.parse(day) + days * DAY_MS);

/**
 * From 0 for Monday.
 * @param {string} day
 */
export const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** @param {unknown} day */
export function isDay(day) {
  return typeof day === "string" && !Number.isNaN(Date.parse(day)) && later(day, 0) === day;
}

/**
 * The first day of the month that comes so many months after a day's.
 * @param {string} day
 * @param {number} [months]
 */
export function monthOf(day, months = 0) {
  const date = new Date(day);
  return dayAt(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months));
}

/** @type {(genre: string, day: string) => string} */
export const dailyId = (genre, day) => `${genre}-${day}`;

/**
 * The day of a daily chart, or null for any other.
 * @param {string | null} id
 */
export function dayOf(id) {
  const day = id?.slice(id.indexOf("-") + 1) ?? "";
  return isDay(day) ? day : null;
}
