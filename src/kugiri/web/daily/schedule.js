// Which days have charts. The server says; its last word is kept under `schedule` for offline.

import { read, write } from "../lib/storage.js";
import { api } from "../records/api.js";
import { LEVEL_TEXT } from "../text/app.js";
import { DAY_MS, dayAt, isDay } from "./days.js";

const PATIENCE_MS = 8000;

/** @typedef {{width: number, height: number, level: string}} Weekday */

/**
 * @typedef {object} Heard
 * @property {1} version
 * @property {string} first
 * @property {Weekday[]} week Monday first
 * @property {number} ahead how far the server's clock runs ahead of this device's, in milliseconds
 */

/**
 * @typedef {object} Schedule
 * @property {string} first
 * @property {string} today
 * @property {Weekday[]} week
 * @property {boolean} online
 */

/** @type {(value: any) => value is Heard} */
function isHeard(value) {
  const { version, first, week, ahead } = value ?? {};
  const sound = (/** @type {any} */ day) =>
    day?.width > 0 && day.height > 0 && Object.hasOwn(LEVEL_TEXT, day.level);
  const whole = Array.isArray(week) && week.length === 7 && week.every(sound);
  return version === 1 && isDay(first) && whole && Number.isSafeInteger(ahead);
}

/** The time by the server's clock, so that a wrong one here cannot turn the day. */
export function serverNow() {
  return Date.now() + (read("schedule", isHeard)?.ahead ?? 0);
}

export const today = () => dayAt(serverNow());

export const untilTomorrow = () => DAY_MS - (serverNow() % DAY_MS);

/**
 * Throws only if the server has never been heard.
 * @returns {Promise<Schedule>}
 */
export async function loadSchedule() {
  try {
    const { first, today, turns_in_ms, week } = await api("daily", { timeoutMs: PATIENCE_MS });
    const ahead = Date.parse(today) + DAY_MS - turns_in_ms - Date.now();
    write("schedule", { version: 1, first, week, ahead });
    return { first, today, week, online: true };
  } catch (cause) {
    const heard = read("schedule", isHeard);
    if (!heard) throw new Error(/** @type {Error} */ (cause).message, { cause });
    return { first: heard.first, today: today(), week: heard.week, online: false };
  }
}
