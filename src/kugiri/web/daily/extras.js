// On a daily chart: the way to the calendar, and at the finish the streak and the result to share.

/** @import { Play } from "../play/play.js" */
import { el } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { DAILY_TEXT } from "../text/daily.js";
import { linkButton } from "../ui/button.js";
import { CALENDAR_ICON } from "./atlas.js";
import { today } from "./schedule.js";
import { shareButton } from "./share.js";
import { dailyResults, streaks } from "./streak.js";

/**
 * @param {Play} play
 * @param {string} day
 */
export async function addExtras({ chart, session: { genre }, menu, finishParts }, day) {
  const href = `#/daily/${genre.name}`;
  const { width, height } = chart.puzzle.grid;
  menu.push({
    label: DAILY_TEXT.calendar,
    icon: CALENDAR_ICON,
    onPress: () => location.assign(href),
  });
  await loadStyles("daily");
  finishParts.unshift(() => {
    const { present } = streaks(dailyResults(genre.name), today());
    const label = present > 0 ? DAILY_TEXT.streak(present) : DAILY_TEXT.calendar;
    return el(
      "div",
      { class: "daily-finish row" },
      linkButton({ label, icon: CALENDAR_ICON, href }),
      shareButton(genre, day, { width, height, level: chart.level ?? "" }),
    );
  });
}
