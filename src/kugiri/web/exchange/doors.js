// The ways to opening, sharing and printing. The work itself loads only when it is wanted.

/** @import { AtlasPage } from "../atlas/screen.js" */
/** @import { Play } from "../play/play.js" */
/** @import { Atlas, Chart, Drawing } from "../types.js" */
import { el } from "../lib/dom.js";
import { APP_TEXT } from "../text/app.js";
import { DOOR_TEXT } from "../text/doors.js";
import { linkButton } from "../ui/button.js";
import { notify } from "../ui/notice.js";

export const OPEN_ICON = "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z";
export const SHARE_ICON = "M12 15V3M8 7l4-4 4 4M8 11H5v9h14v-9h-3";
export const PRINT_ICON = "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z";

const unreachable = () => void notify(APP_TEXT.unreachable);

/**
 * @param {Chart} chart
 * @param {Drawing} drawing for the formats that hold a solver's marks
 * @param {string} [caution] what the sender should know first
 */
export function share(chart, drawing, caution) {
  return import("./share.js").then((m) => m.showShare(chart, drawing, caution), unreachable);
}

/** @param {Chart} chart */
export function print(chart) {
  return import("./print.js").then((module) => module.printChart(chart)).catch(unreachable);
}

/**
 * @param {AtlasPage} page
 * @param {Atlas} atlas
 */
export function extendAtlas({ nav, games }, { server }) {
  nav.append(
    linkButton({ label: DOOR_TEXT.open, icon: OPEN_ICON, look: "quiet", href: "#/import" }),
  );
  for (const [genre, { links }] of server ? Object.entries(games) : []) {
    links.append(el("a", { href: `#/booklet/${genre}` }, DOOR_TEXT.booklet));
  }
}

/** @param {Play} play */
export function install({ chart, session, menu, commands }) {
  const run = () => print(chart);
  // The browser's own Ctrl+P would print the screen, and without the warning.
  commands.push({ name: "print", label: DOOR_TEXT.print, keys: ["ctrl+p"], run });
  menu.push(
    { label: DOOR_TEXT.share, icon: SHARE_ICON, onPress: () => share(chart, session.drawing) },
    { label: DOOR_TEXT.print, icon: PRINT_ICON, onPress: run },
  );
}
