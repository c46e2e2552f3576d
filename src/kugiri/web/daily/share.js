// A result to share. It is made of the day, the level and the time, and of nothing on the board.

/** @import { Genre } from "../types.js" */
/** @import { Weekday } from "./schedule.js" */
import { el } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { SHARE_TEXT } from "../text/daily.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { later } from "./days.js";
import { dailyResults, onItsDay, streaks } from "./streak.js";

const SHARE_ICON = "M12 15V4M8 7.5l4-4 4 4M6 12v8h12v-8";

/** @type {(genre: Genre, day: string, plan: Weekday) => string} */
function message(genre, day, plan) {
  const results = dailyResults(genre.name);
  const kept = (/** @type {string} */ other) => {
    const result = results.get(other);
    return result !== undefined && onItsDay(other, result);
  };
  const week = Array.from({ length: 7 }, (_, index) => kept(later(day, index - 6)));
  const result = results.get(day);
  // The link is to the calendar, so that following it starts nobody's clock.
  const link = `${location.origin}${location.pathname}#/daily/${genre.name}`;
  const lines = [
    SHARE_TEXT.heading(genre.title, day),
    result && SHARE_TEXT.result(plan, result),
    kept(day) && SHARE_TEXT.streak(week, streaks(results, day).present),
    link,
  ];
  return lines.filter(Boolean).join("\n");
}

/** @param {string} text */
async function showMessage(text) {
  await loadStyles("daily");
  const preview = el("p", { class: "daily-message" }, text);
  const status = el("p", { class: "soft", role: "status" }, SHARE_TEXT.note);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = SHARE_TEXT.copied;
    } catch {
      // Browsers offer the clipboard only over HTTPS, and may refuse it even then.
      getSelection()?.selectAllChildren(preview);
      status.textContent = SHARE_TEXT.selected;
    }
  };
  const send = () =>
    navigator.share({ text }).catch(({ name }) => (name === "AbortError" ? undefined : copy()));
  const actions = [button({ label: SHARE_TEXT.copy, look: "primary", onPress: copy })];
  actions[0].autofocus = true;
  if ("share" in navigator) actions.unshift(button({ label: SHARE_TEXT.send, onPress: send }));
  openDialog({ title: SHARE_TEXT.title, body: [preview, status], actions });
}

/** @type {(genre: Genre, day: string, plan: Weekday, look?: string) => HTMLElement} */
export function shareButton(genre, day, plan, look) {
  const onPress = () => showMessage(message(genre, day, plan));
  return button({ label: SHARE_TEXT.button, icon: SHARE_ICON, look, onPress });
}
