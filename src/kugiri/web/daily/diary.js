/** @import { Genre } from "../types.js" */
/** @import { Schedule } from "./schedule.js" */
import { progressOf } from "../records/results.js";
import { loadResult } from "../records/store.js";
import { keptChart } from "./chart.js";
import { dailyId, weekdayOf } from "./days.js";
import { dailyResults, onItsDay } from "./streak.js";

/** One game's days, with what this player has made of each. */
export class Diary {
  /**
   * @param {Genre} genre
   * @param {Schedule} schedule
   */
  constructor(genre, schedule) {
    this.genre = genre;
    this.schedule = schedule;
    this.results = dailyResults(genre.name);
  }

  /** @param {string} day */
  entry(day) {
    const { first, today, week, online } = this.schedule;
    const id = dailyId(this.genre.name, day);
    const chart = keptChart(id);
    const own = this.results.get(day);
    // A chart that was finished through a link to its puzzle has a result that names no day.
    const result = own ?? (chart && loadResult(chart.key));
    const { width, height } = chart?.puzzle.grid ?? week[weekdayOf(day)];
    return {
      id,
      chart,
      result,
      plan: { width, height, level: chart?.level ?? week[weekdayOf(day)].level },
      progress: result ? "finished" : chart ? progressOf(chart) : "new",
      onTime: own !== undefined && onItsDay(day, own),
      playable: chart !== null || (online && first <= day && day <= today),
    };
  }
}
