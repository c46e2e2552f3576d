/** @import { AtlasPage } from "../atlas/screen.js" */
/** @import { Atlas } from "../types.js" */
import { DAILY_TEXT } from "../text/daily.js";
import { linkButton } from "../ui/button.js";
import { today } from "./schedule.js";
import { dailyResults, streaks } from "./streak.js";

const CALENDAR = "M4 6h16v14H4zM8 3.5v4M16 3.5v4";
export const CALENDAR_ICON = `${CALENDAR}M4 10.5h16`;
const TICKED_ICON = `${CALENDAR}M8.5 13.5 11 16l4.5-5`;

/**
 * @param {AtlasPage} page
 * @param {Atlas} atlas
 */
export function extendAtlas({ games }, { server }) {
  if (!server) return;
  for (const [genre, { buttons }] of Object.entries(games)) {
    const results = dailyResults(genre);
    const label = DAILY_TEXT.button(streaks(results, today()).present);
    const icon = results.has(today()) ? TICKED_ICON : CALENDAR_ICON;
    buttons.append(linkButton({ label, icon, href: `#/daily/${genre}` }));
  }
}
